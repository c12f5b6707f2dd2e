# What every source is compiled with. A precompiled header fits only sources of the same flags.
add_library(arenite_common INTERFACE)
target_link_libraries(arenite_common INTERFACE Threads::Threads)
# HDF5 asks for this, so all get it.
target_compile_definitions(arenite_common INTERFACE $<$<CONFIG:Release>:_FORTIFY_SOURCE=2>)
if(ARENITE_CLUSTER)
    target_include_directories(arenite_common SYSTEM INTERFACE ${FMT_INCLUDE_DIR})
    target_compile_definitions(arenite_common INTERFACE FMT_HEADER_ONLY)
else()
    target_link_libraries(arenite_common INTERFACE fmt::fmt)
endif()

set(common_headers
    <algorithm> <array> <cmath> <filesystem> <fstream> <functional> <map> <memory> <numeric>
    <optional> <ranges> <set> <span> <stop_token> <variant> <vector> <fmt/format.h>)

# For code that only calls the kernels. It compiles in about half of the time.
set(light_optimisation $<$<CONFIG:Release>:-O1>)

# Gives the sources of such a target that have loops over voxels or pixels the full optimisation.
function(optimise_fully)
    set_source_files_properties(${ARGN} PROPERTIES
        COMPILE_OPTIONS $<$<CONFIG:Release>:-O3> SKIP_PRECOMPILE_HEADERS ON)
endfunction()

# `./dev lint` turns this off, since clang-tidy must see each source alone.
option(ARENITE_JOIN_SOURCES "Compile several sources at a time" ON)
if(ARENITE_JOIN_SOURCES)
    # A joined source is no longer the main file, so GCC takes its private types for a header's.
    set(joined_warnings $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endif()
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)

# The library arenite_NAME, static unless SHARED, of every source in this folder and below unless
# SOURCES names some. HEADERS are precompiled for it, beside the common ones. JOINED compiles its
# sources several at a time, which pays where each is mostly the templates of its headers.
function(arenite_library name)
    cmake_parse_arguments(arg "JOINED;SHARED" "" "SOURCES;HEADERS" ${ARGN})
    if(NOT arg_SOURCES)
        file(GLOB_RECURSE arg_SOURCES CONFIGURE_DEPENDS *.cpp *.h)
    endif()
    set(kind STATIC)
    if(arg_SHARED)
        set(kind SHARED)
    endif()
    add_library(arenite_${name} ${kind} ${arg_SOURCES})
    if(arg_JOINED)
        set_target_properties(arenite_${name} PROPERTIES UNITY_BUILD ${ARENITE_JOIN_SOURCES})
        target_compile_options(arenite_${name} PRIVATE ${joined_warnings})
    endif()
    if(arg_HEADERS OR name STREQUAL "base")
        target_precompile_headers(arenite_${name} PRIVATE ${common_headers} ${arg_HEADERS})
    elseif(NOT name STREQUAL "networks") # LibTorch's flags differ
        target_precompile_headers(arenite_${name} REUSE_FROM arenite_base)
    endif()
endfunction()
