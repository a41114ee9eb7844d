"""Words to articles: searching, completing and browsing."""
