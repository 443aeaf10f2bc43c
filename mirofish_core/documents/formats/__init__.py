"""One reader for each kind of file. Each gives the file's `Content`."""
