"""Cuttle Club: a site for playing Cuttle in the browser."""
