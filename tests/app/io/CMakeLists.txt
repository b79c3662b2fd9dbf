hansift_add_test(encoding)
