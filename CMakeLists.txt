# The cluster preset is for hosts whose tools the user cannot choose. So base and generator, and
# the few other sources that it compiles, keep to CMake 3.25 and to the C++20 of GCC 12.
if(ARENITE_CLUSTER)
    cmake_minimum_required(VERSION 3.25...4.4)
    set(CMAKE_CXX_STANDARD 20)
else()
    cmake_minimum_required(VERSION 4.4)
    set(CMAKE_CXX_STANDARD 23)
endif()
project(Arenite VERSION 0.1.0 LANGUAGES C CXX)

option(ARENITE_CLUSTER "Build only train, generate and doctor, from LibTorch and headers" OFF)
option(ARENITE_ASAN "Build all but the networks with AddressSanitizer" OFF)
option(BUILD_TESTING "Build the tests" ON)

set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
# The networks' shared library takes in parts of the static ones.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# The programs share the libraries' precompiled headers, so they need the same flag.
set(CMAKE_CXX_COMPILE_OPTIONS_PIE -fPIC)

# The programs look for their data in ../share/arenite, and for the manual in ../share/doc/arenite.
function(link_into folder)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${folder})
    foreach(file ${ARGN})
        cmake_path(GET file FILENAME name)
        file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${file} ${PROJECT_BINARY_DIR}/${folder}/${name} SYMBOLIC)
    endforeach()
endfunction()
link_into(share/arenite resources/starter.safetensors resources/arenite.svg shaders)
link_into(share/doc/arenite README.md CHANGELOG.md NOTICES.md docs)

if(ARENITE_CLUSTER AND NOT Torch_DIR)
    find_package(Python3 REQUIRED COMPONENTS Interpreter)
    execute_process(
        COMMAND ${Python3_EXECUTABLE} -c "import torch; print(torch.utils.cmake_prefix_path)"
        OUTPUT_VARIABLE torch_prefix OUTPUT_STRIP_TRAILING_WHITESPACE)
    list(APPEND CMAKE_PREFIX_PATH ${torch_prefix})
endif()

# A CUDA build of LibTorch otherwise probes the GPU, which a login node lacks. Arenite compiles no
# kernels, so any architecture will do.
if(NOT DEFINED ENV{TORCH_CUDA_ARCH_LIST})
    set(TORCH_CUDA_ARCH_LIST 8.0)
endif()

# Otherwise nvcc takes the first gcc on the path, which may be one that it refuses.
set(CMAKE_CUDA_HOST_COMPILER ${CMAKE_CXX_COMPILER})

# Otherwise Qt turns this on too late, and the second configure rebuilds everything.
set(THREADS_PREFER_PTHREAD_FLAG ON)
find_package(Threads REQUIRED)
find_package(Torch REQUIRED)
# A CUDA build of LibTorch asks for nvcc, which refuses GCC 16.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16
   AND NOT ARENITE_CLUSTER AND NOT TARGET torch::cudart)
    message(FATAL_ERROR "Arenite needs GCC 16, which ./dev installs.")
endif()
find_path(JSON_INCLUDE_DIR nlohmann/json.hpp REQUIRED)
find_path(CLI11_INCLUDE_DIR CLI/CLI.hpp REQUIRED)
if(ARENITE_CLUSTER)
    # PyTorch's wheels bring these headers.
    find_path(FMT_INCLUDE_DIR fmt/format.h HINTS ${TORCH_INCLUDE_DIRS} REQUIRED)
else()
    find_package(fmt REQUIRED)
    find_package(Eigen3 REQUIRED NO_MODULE)
    find_package(TBB REQUIRED)
    find_package(TIFF REQUIRED)
    find_package(PNG REQUIRED)
    find_package(ZLIB REQUIRED)
    find_package(HDF5 REQUIRED COMPONENTS C HL)
    find_package(Qt6 REQUIRED COMPONENTS OpenGLWidgets Svg Test Widgets)
    find_package(VTK REQUIRED COMPONENTS
        FiltersSources GUISupportQt IOImage IOXML RenderingOpenGL2)
    find_package(pugixml REQUIRED)
    foreach(name dcmdata dcmjpeg dcmjpls oflog ofstd deflate lzf matio netcdf zip)
        find_library(${name}_LIBRARY ${name} REQUIRED)
        list(APPEND format_libraries ${${name}_LIBRARY})
    endforeach()
    foreach(name avcodec avformat avutil swscale)
        find_library(${name}_LIBRARY ${name} REQUIRED)
        list(APPEND movie_libraries ${${name}_LIBRARY})
    endforeach()
endif()

add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wpedantic;-Wshadow>")
# Otherwise position-independent code inlines no function that has a public name.
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-fno-semantic-interposition>")

if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    # For the popcount instruction. Every x86 processor since 2011 has this level.
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-march=x86-64-v2>")
endif()

if(ARENITE_ASAN)
    # The networks' memory is LibTorch's, whose own code is not instrumented.
    set(is_networks $<STREQUAL:$<TARGET_PROPERTY:NAME>,arenite_networks>)
    # Under a sanitizer, GCC sees uninitialised members in its own <regex>.
    set(sanitize -fsanitize=address -O1 -g1 -Wno-maybe-uninitialized)
    add_compile_options("$<$<NOT:${is_networks}>:${sanitize}>")
    add_link_options(-fsanitize=address)
endif()

include(cmake/libraries.cmake)
add_subdirectory(core)
add_subdirectory(app)
if(NOT ARENITE_CLUSTER)
    add_subdirectory(ui)
    add_subdirectory(packaging)
    if(BUILD_TESTING)
        enable_testing()
        add_subdirectory(tests)
    endif()
endif()
