find_package(hwy REQUIRED)
hansift_add_test(table hwy::hwy simdjson::simdjson)
