<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  <url><loc>http://demo.invalid/</loc></url>
  <url><loc>http://demo.invalid/history.html</loc></url>
  <url><loc>http://demo.invalid/guides/cheap-seeds.html</loc></url>
  <url><loc>http://demo.invalid/drafts/peas.html</loc></url>
  <url><loc>http://demo.invalid/catalogue</loc></url>
</urlset>
