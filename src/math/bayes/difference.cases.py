"""Writes difference.cases.json with mpmath: P(first - second > d) for two Betas or two Gammas, and each one's expected lead."""
import json, pathlib
import mpmath as mp

mp.mp.dps = 40
BETA, GAMMA = "beta", "gamma"
# The first is the one whose incomplete function is taken, so it has the small shapes.
CASES = [
    (BETA, (31, 71), (19, 83), [0, 0.05, -0.1]),
    (BETA, (0.001, 0.001), (0.001, 5.001), [0, 1e-30, -1e-9, 0.3]),
    (BETA, (0.001, 10.001), (0.001, 1e9), [0, 1e-12, -1e-12]),
    (BETA, (3.001, 0.001), (7.001, 0.001), [0, 1e-12, -0.2]),
    (BETA, (0.5, 0.5), (6e8, 4e8), [0, 0.39999, -0.6]),
    (BETA, (2, 3), (2, 1e9), [0, 0.999, -1e-9]),
    (BETA, (12, 1), (1, 2), [0, 0.2, 0.99]),
    (BETA, (11, 191), (151, 51), [0, -0.3]),
    (BETA, (600_040_000, 4e8), (6e8, 4e8), [0, 5e-5, -2e-5]),
    (GAMMA, (219, 112), (68, 45), [0, 0.25, -0.25]),
    (GAMMA, (0.001, 0.001), (0.001, 10), [0, 1e-40, 5, -0.01]),
    (GAMMA, (3, 2), (1e9, 1e9), [0, -0.5, -1, 20]),
    (GAMMA, (1e9 + 50_000, 1e9), (1e9, 1e9), [0, 1e-4]),
]

def moment(family, a, b, k):
    return mp.rf(a, k) / (mp.rf(a + b, k) if family == BETA else b**k)

def cumulants(family, a, b):
    m1, m2, m3, m4 = (moment(family, a, b, k) for k in (1, 2, 3, 4))
    return [m1, m2 - m1**2, m3 - 3 * m2 * m1 + 2 * m1**3, m4 - 4 * m3 * m1 - 3 * m2**2 + 12 * m2 * m1**2 - 6 * m1**4]

def edgeworth(family, first, second, d):
    """With shapes near a billion, the terms that this series leaves out are below 1e-13."""
    with mp.workdps(80):
        k = [x + (-1) ** (i + 1) * y for i, (x, y) in enumerate(zip(cumulants(family, *first), cumulants(family, *second)))]
        z, skew, excess = (d - k[0]) / mp.sqrt(k[1]), k[2] / k[1] ** 1.5, k[3] / k[1] ** 2
        terms = skew / 6 * (z**2 - 1) + excess / 24 * (z**3 - 3 * z) + skew**2 / 72 * (z**5 - 10 * z**3 + 15 * z)
        return mp.ncdf(-z) + mp.npdf(z) * terms

def above(family, first, second, d):
    (a, b), (c, e) = first, second
    if min(a, c) > 1e8:
        return edgeworth(family, first, second, d)
    log_area = mp.loggamma(c) + (mp.loggamma(e) - mp.loggamma(c + e) if family == BETA else -c * mp.log(e))
    def integrand(t):
        if family == GAMMA:
            x = mp.exp(t)
            return mp.exp(c * t - e * x - log_area) * mp.gammainc(a, b * max(x + d, 0), regularized=True) if e * x < 2 * c + 900 else 0
        x, y = 1 / (1 + mp.exp(-t)), 1 / (1 + mp.exp(t))
        if x + d <= 0 or y - d <= 0:
            tail = int(x + d <= 0)
        else:
            tail = mp.betainc(b, a, 0, y - d, regularized=True) if x + d > 1e-3 else 1 - mp.betainc(a, b, 0, x + d, regularized=True)
        return x**c * y**e * mp.exp(-log_area) * tail
    peak, width = mp.log(c / e), min(1, mp.sqrt(1 / c + (1 / e if family == BETA else 0)))
    cuts = [peak] + [peak + s * width * 2**k for s in (-1, 1) for k in range(17 if width == 1 else 7)]
    if d:
        end = -d if d < 0 else 1 - d
        if family == BETA and 0 < end < 1:
            cuts.append(mp.log(end / (1 - end)) if d < 0 else mp.log((1 - d) / d))
        cuts.append(mp.log(abs(d)))
    cuts = sorted(set(t for t in cuts if abs(t - peak) <= width * (2**16 if width == 1 else 64)))
    # The quadrature's tolerance is absolute, so a far tail is scaled up first.
    scale = max(integrand(t) for t in cuts)
    return scale * mp.quad(lambda t: integrand(t) / scale, cuts, maxdegree=5)

def lead(family, first, second):
    """E[max(first - second, 0)], by weighting each in turn by its own value."""
    up = lambda pair: (pair[0] + 1, pair[1])
    return moment(family, *first, 1) * above(family, up(first), second, 0) - moment(family, *second, 1) * above(family, first, up(second), 0)

found = []
for family, first, second, shifts in CASES:
    one, two = tuple(map(mp.mpf, first)), tuple(map(mp.mpf, second))
    tails = [above(family, one, two, mp.mpf(d)) for d in shifts]
    found.append({"family": family, "first": first, "second": second, "lead": float(lead(family, one, two)),
                  "tails": [[d, float(p), float(1 - p)] for d, p in zip(shifts, tails)]})
pathlib.Path(__file__).with_suffix(".json").write_text(json.dumps(found))
