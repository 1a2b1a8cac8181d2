"""Homework at home: a link takes an assignment there, and a code brings the answers back."""
