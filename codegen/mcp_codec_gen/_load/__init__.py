"""Load: the files of `spec/` become one linked schema per revision, errata applied."""
