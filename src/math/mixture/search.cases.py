"""Writes search.cases.json: few rows in many columns of very unequal scales, and the best sound peak of six scikit-learn starts."""

import json
import pathlib

import numpy as np
from sklearn.mixture import GaussianMixture


def case(seed):
    random = np.random.default_rng(seed)
    n, d, k = random.integers(100, 201), random.integers(6, 8), int(random.integers(2, 7))
    groups = random.choice(k, n, p=random.dirichlet(np.full(k, 8)))
    means = random.normal(size=(k, d)) * random.uniform(0.7, 3)
    if seed % 2:
        roots = random.normal(size=(k, d, d)) * 0.3 + np.eye(d) * 0.7
    else:
        roots = np.eye(d) * random.uniform(0.5, 1.4, size=(k, 1, d))
    scales = 10 ** random.uniform(-2, 3, d)
    if seed % 3 == 0:
        means *= 0.3
        means[:, scales.argmax()] = random.permutation(k) * random.uniform(3, 8)
    elif seed % 3 == 1:
        means = random.normal(size=(k, d)) * np.where(random.random(d) < 0.3, 6, 0.3)
    else:
        means *= random.uniform(0.3, 1)
        roots = roots * 10 ** random.uniform(-0.5, 0.5, size=(k, 1, d))
    x = (means[groups] + np.einsum("nij,nj->ni", roots[groups], random.normal(size=(n, d)))) * scales
    rows = [[float(f"{value:.4g}") for value in row] for row in x]

    fits = [GaussianMixture(k, tol=1e-5, max_iter=300, reg_covar=1e-12, random_state=start).fit(rows) for start in range(6)]
    peak = max(fit.score(rows) * n for fit in fits if fit.weights_.min() * n > d + 0.9)
    return {"seed": seed, "k": k, "peak": peak, "rows": rows}


pathlib.Path(__file__).with_suffix(".json").write_text(json.dumps([case(seed) for seed in (1020, 1147)], separators=(",", ":")) + "\n")
