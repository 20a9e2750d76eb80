"""What teachers have: logins, levels, games, uploads, lessons and reports."""
