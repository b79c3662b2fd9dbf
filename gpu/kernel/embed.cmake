# Run as a script: writes OUTPUT, which defines gpu/worker/device_code.h from the files PTX and, if given, FATBIN.
set(source "#include \"gpu/worker/device_code.h\"\nnamespace hansift::gpu {\n")
foreach(name fatbin ptx)
    string(TOUPPER ${name} file)
    set(bytes "")
    if(${file})
        file(READ ${${file}} bytes HEX)
        string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
    endif()
    string(APPEND source "alignas(16) const unsigned char ${name}Bytes[] = {${bytes}0};\n"
           "const std::string_view ${name}(reinterpret_cast<const char*>(${name}Bytes), sizeof ${name}Bytes - 1);\n")
endforeach()
file(WRITE ${OUTPUT} "${source}}\n")
