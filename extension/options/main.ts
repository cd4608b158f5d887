// The browser's "Options" entry. It redirects to the dashboard, since a manifest cannot name a URL fragment.
import { dashboardUrl } from '../dashboard-url.ts';

location.replace(dashboardUrl('options'));
