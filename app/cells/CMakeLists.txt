target_sources(hansift_app PRIVATE
    cell_row.cpp delimited.cpp json.cpp number_format.cpp tree.cpp xls.cpp xls_check.cpp xlsx.cpp yaml.cpp)

find_package(yaml-cpp REQUIRED GLOBAL)
find_path(FREEXL_INCLUDE_DIR freexl.h REQUIRED)
find_library(FREEXL_LIBRARY freexl REQUIRED)
target_include_directories(hansift_app SYSTEM PRIVATE ${FREEXL_INCLUDE_DIR})
target_link_libraries(hansift_app PRIVATE yaml-cpp ${FREEXL_LIBRARY})
