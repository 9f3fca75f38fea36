"""The table display and the players' seats, served on the local network.

Pages are worked out here as data, with their words in place, and the scripts in `static/` only draw them.
"""
