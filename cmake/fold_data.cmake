# Writes fold_data.h, the folds that ICU lacks, from Unicode's and OpenCC's data.
find_path(HANSIFT_UNICODE_DIR EquivalentUnifiedIdeograph.txt PATHS /usr/share/unicode NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_path(HANSIFT_OPENCC_DIR TSCharacters.ocd2 PATHS /usr/share/opencc NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_program(HANSIFT_OPENCC_DICT opencc_dict REQUIRED)

function(hansift_write_fold_data folder)
    file(MAKE_DIRECTORY ${folder})
    file(STRINGS ${HANSIFT_UNICODE_DIR}/EquivalentUnifiedIdeograph.txt lines REGEX "^2[EF]")
    foreach(line IN LISTS lines)
        string(SUBSTRING "${line}" 0 4 first)
        string(REGEX MATCH "([0-9A-F]+) *; ([0-9A-F]+)" _ "${line}") # The last of a range, or the only one.
        math(EXPR first "0x${first}")
        math(EXPR last "0x${CMAKE_MATCH_1}")
        foreach(radical RANGE ${first} ${last})
            math(EXPR radical ${radical} OUTPUT_FORMAT HEXADECIMAL)
            string(REPLACE "0x" "\\x" radical ${radical})
            string(APPEND radicals "${radical}\\x${CMAKE_MATCH_2}")
        endforeach()
    endforeach()
    file(STRINGS ${HANSIFT_UNICODE_DIR}/UnicodeData.txt lines REGEX "CJK COMPATIBILITY IDEOGRAPH.*;L;[0-9A-F]")
    foreach(line IN LISTS lines)
        string(REGEX MATCH "^([0-9A-F]+);.*;L;([0-9A-F]+)" _ "${line}")
        string(APPEND radicals "\\x${CMAKE_MATCH_1}\\x${CMAKE_MATCH_2}")
    endforeach()

    execute_process(COMMAND ${HANSIFT_OPENCC_DICT} -f ocd2 -t text -i ${HANSIFT_OPENCC_DIR}/TSCharacters.ocd2
                            -o ${folder}/TSCharacters.txt COMMAND_ERROR_IS_FATAL ANY)
    file(READ ${folder}/TSCharacters.txt script)
    string(REGEX REPLACE "([^\t]+)\t([^ \n]+)[^\n]*\n" "U\"\\1\\2\"\n" script "${script}")

    file(CONFIGURE OUTPUT ${folder}/fold_data.h CONTENT [[
#pragma once
#include <string_view>
// Pairs of a character and what it folds to. Taiwan writes 著 for 着, which OpenCC only converts in phrases.
namespace hansift::foldData {
constexpr std::u32string_view radicals = U"@radicals@";
constexpr std::u32string_view script = U"著着" @script@;
}
]] @ONLY)
endfunction()
