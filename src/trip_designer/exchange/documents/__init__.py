"""Mails, web pages and PDFs: the text that they show, and the schema.org markup that they carry."""
