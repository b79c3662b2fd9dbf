hansift_add_test(agreement)
hansift_add_test(recovery)
hansift_add_test(pipeline)
