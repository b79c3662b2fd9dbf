find_package(ICU REQUIRED COMPONENTS uc data)
hansift_add_test(command_line ICU::uc ICU::data)
add_dependencies(command_line_test hansift)
