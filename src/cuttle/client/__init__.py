"""Playing on a site from outside it, for `cuttle connect`."""
