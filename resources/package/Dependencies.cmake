# Runs as CPack starts. Its own search would take in the MPI plug-in, and so make Open MPI a need.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()

# dpkg-shlibdeps works only in what looks like a source package.
set(folder ${CPACK_PACKAGE_DIRECTORY}/_CPack_Packages/dependencies)
file(WRITE ${folder}/debian/control "Source: netloom\n\nPackage: netloom\nArchitecture: any\n")
execute_process(COMMAND dpkg-shlibdeps -O --warnings=0 ${CPACK_NETLOOM_NEEDED} WORKING_DIRECTORY ${folder}
    OUTPUT_VARIABLE found OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_VARIABLE complaints RESULT_VARIABLE status)
if(NOT status EQUAL 0)
    message(FATAL_ERROR "dpkg-shlibdeps, of the package dpkg-dev, failed: ${status}\n${complaints}")
endif()
string(REPLACE "shlibs:Depends=" "" found "${found}")
string(PREPEND CPACK_DEBIAN_PACKAGE_DEPENDS "${found}, ")
