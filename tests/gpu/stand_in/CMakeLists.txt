# It has the real driver's name, in a folder that only the tests tell the worker of.
add_library(hansift_stand_in MODULE driver.cpp machine.cpp)
set_target_properties(hansift_stand_in PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin/stand-in PREFIX "")
if(WIN32)
    set_target_properties(hansift_stand_in PROPERTIES OUTPUT_NAME nvcuda)
    hansift_standalone(hansift_stand_in)
else()
    set_target_properties(hansift_stand_in PROPERTIES OUTPUT_NAME libcuda SUFFIX .so.1)
endif()
