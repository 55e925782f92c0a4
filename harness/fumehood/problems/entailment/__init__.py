"""The entailment task of Sarkar and Saha: which of these statements does a claim rest on?"""
