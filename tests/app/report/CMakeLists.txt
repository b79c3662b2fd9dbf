hansift_add_test(report)
