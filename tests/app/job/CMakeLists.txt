hansift_add_test(agreement)
hansift_add_test(recovery)
