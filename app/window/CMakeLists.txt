netloom_library(window USES canvas panels charts review exchange templates)

# Each keystroke analyses the whole network anew, which is mostly small allocations.
find_library(MIMALLOC_LIBRARY mimalloc)
if(MIMALLOC_LIBRARY)
    target_link_libraries(netloom_window PUBLIC ${MIMALLOC_LIBRARY})
endif()
