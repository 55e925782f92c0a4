"""The June 2021 root filesystem that every sandbox runs."""
