find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent -nounfinished)
add_library(netloom_translations STATIC ${compiled})
set_target_properties(netloom_translations PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(netloom_translations PRIVATE Qt6::Core)
qt_add_resources(netloom_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# Line numbers are left out, so that moving code changes no catalogue.
add_custom_target(update-translations
    COMMAND Qt6::lupdate app core gpu -I app -I core -extensions cpp,h -locations none -no-obsolete
        -tr-function-alias QT_TRANSLATE_NOOP+=NL_TR,QT_TRANSLATE_N_NOOP+=NL_TR_N -ts ${catalogues}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM)
