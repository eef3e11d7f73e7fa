find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent -nounfinished)
add_library(netloom_translations STATIC ${compiled})
set_target_properties(netloom_translations PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(netloom_translations PRIVATE Qt6::Core)
qt_add_resources(netloom_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

add_custom_target(update-translations
    COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/update.sh $<TARGET_FILE:Qt6::lupdate> ${catalogues} VERBATIM)
