# hansift_add_translations(TARGET) embeds the Chinese translation, and Qt's own for its dialogs.
# The target update_translations brings hansift_zh_CN.ts up to date with the source, to be edited in Qt Linguist.
function(hansift_add_translations target)
    # These are the build machine's, also when building for Windows.
    set(tools HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} /usr/lib/qt6/bin NO_CMAKE_FIND_ROOT_PATH)
    find_program(HANSIFT_LRELEASE lrelease ${tools} REQUIRED)
    find_program(HANSIFT_LUPDATE lupdate ${tools} REQUIRED)
    find_file(HANSIFT_QT_TRANSLATION qtbase_zh_CN.qm NO_CMAKE_FIND_ROOT_PATH REQUIRED
              HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} /usr/share/qt6/translations)

    set(source ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/hansift_zh_CN.ts)
    set(own ${CMAKE_CURRENT_BINARY_DIR}/hansift_zh_CN.qm)
    set(qt ${CMAKE_CURRENT_BINARY_DIR}/qtbase_zh_CN.qm)
    add_custom_command(OUTPUT ${own} DEPENDS ${source} COMMAND ${HANSIFT_LRELEASE} -silent ${source} -qm ${own})
    configure_file(${HANSIFT_QT_TRANSLATION} ${qt} COPYONLY)
    qt_add_resources(${target} translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${own} ${qt})

    add_custom_target(update_translations WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        COMMAND ${HANSIFT_LUPDATE} -locations none -no-obsolete -I . app ui -ts ${source})
endfunction()
