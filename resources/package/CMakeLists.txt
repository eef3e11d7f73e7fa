# What `cmake --install` and CPack put where. The programs find their plug-ins at ../lib/netloom, so that is fixed.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME netloom)
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop/org.netloom.Netloom)

install(TARGETS netloom DESTINATION bin)
if(NETLOOM_GUI)
    install(TARGETS netloom-gui DESTINATION bin)
    install(FILES ${desktop}.desktop DESTINATION share/applications)
    install(FILES ${desktop}.svg DESTINATION share/icons/hicolor/scalable/apps)
    install(FILES ${desktop}.xml DESTINATION share/mime/packages)
    install(FILES ${desktop}.metainfo.xml DESTINATION share/metainfo)
endif()
if(TARGET mpi-plugin)
    install(TARGETS mpi-plugin DESTINATION lib/netloom)
endif()
if(TARGET gpu)
    # An install on this machine uses its toolkit. A package must know no folder of this machine.
    install(TARGETS gpu DESTINATION lib/netloom COMPONENT local)
    install(TARGETS bundled-gpu DESTINATION lib/netloom COMPONENT portable EXCLUDE_FROM_ALL)
    add_dependencies(programs bundled-gpu)
endif()

include(CMakePackageConfigHelpers)
write_basic_package_version_file(NetloomConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS core EXPORT Netloom DESTINATION lib)
install(EXPORT Netloom NAMESPACE Netloom:: FILE NetloomConfig.cmake DESTINATION lib/cmake/Netloom)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/NetloomConfigVersion.cmake DESTINATION lib/cmake/Netloom)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core/api/netloom DESTINATION include)

install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/core/api/example DESTINATION share/doc/netloom)
install(FILES ${PROJECT_SOURCE_DIR}/README.md copyright DESTINATION share/doc/netloom)
install(FILES ${PROJECT_SOURCE_DIR}/resources/data/README.md DESTINATION share/doc/netloom/resources/data)
install(FILES ${PROJECT_SOURCE_DIR}/translations/README.md DESTINATION share/doc/netloom/translations)
foreach(package nlohmann-json3-dev libcli11-dev libfast-float-dev libstb-dev libexpat1-dev)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION share/doc/netloom/licences RENAME ${package}.txt OPTIONAL)
endforeach()

# The manual's copy of the references. A test fails while it is out of date.
add_custom_target(update-reference)
foreach(page layers problems settings)
    add_custom_command(TARGET update-reference POST_BUILD
        COMMAND netloom reference ${page} > ${PROJECT_SOURCE_DIR}/docs/reference/${page}.md)
endforeach()
add_dependencies(update-reference netloom)

# Installs what `netloom reference PAGE` prints, passed through any further command.
function(netloom_install_page page path)
    cmake_path(GET path FILENAME name)
    cmake_path(GET path PARENT_PATH folder)
    set(file ${CMAKE_CURRENT_BINARY_DIR}/${page}/${name})
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${page})
    add_custom_command(OUTPUT ${file} DEPENDS netloom
        COMMAND netloom reference ${page} > ${file}.text
        COMMAND ${ARGN} < ${file}.text > ${file})
    target_sources(pages PRIVATE ${file})
    install(FILES ${file} DESTINATION ${folder})
endfunction()
add_custom_target(pages ALL)
add_dependencies(programs pages)
netloom_install_page(man share/man/man1/netloom.1.gz gzip -9n)
netloom_install_page(bash share/bash-completion/completions/netloom cat)
netloom_install_page(zsh share/zsh/vendor-completions/_netloom cat)
netloom_install_page(fish share/fish/vendor_completions.d/netloom.fish cat)
if(NETLOOM_GUI)
    netloom_install_page(man share/man/man1/netloom-gui.1.gz gzip -9n)
endif()

include(Debian.cmake)
