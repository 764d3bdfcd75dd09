import { CATALOG } from '../panels/list';
import { setCatalog } from '../store/catalog';

// A link to one panel opens with that panel alone in the store. Importing this file brings in the rest,
// so that a feature which can name another panel can also show it.
setCatalog(CATALOG);

export { CATALOG, PANELS } from '../panels/list';
