# The time of a test is in the libraries.
add_compile_options("${light_optimisation}")

add_library(arenite_test_support STATIC support/rocks.cpp)
target_include_directories(arenite_test_support PUBLIC .)
target_compile_definitions(arenite_test_support PUBLIC QT_NO_KEYWORDS)
target_link_libraries(arenite_test_support PUBLIC arenite_base Qt6::Test)
target_include_directories(arenite_test_support SYSTEM PUBLIC ${JSON_INCLUDE_DIR})
target_precompile_headers(arenite_test_support PRIVATE ${common_headers} <QtTest/QTest>)

# A library for tests, of support/NAME.cpp.
function(arenite_test_library name)
    add_library(arenite_test_${name} STATIC support/${name}.cpp)
    target_link_libraries(arenite_test_${name} PUBLIC arenite_test_support ${ARGN})
    target_precompile_headers(arenite_test_${name} REUSE_FROM arenite_test_support)
endfunction()

arenite_test_library(real_rock arenite_io)
arenite_test_library(small_model arenite_generator)
arenite_test_library(command)
arenite_test_library(opm_flow)

add_library(arenite_test_user STATIC support/user.cpp)
target_link_libraries(arenite_test_user PUBLIC arenite_test_support arenite_ui)
target_precompile_headers(arenite_test_user PRIVATE
    ${common_headers} <QtTest/QTest> <QtWidgets/QMainWindow> <QtWidgets/QTableWidget>)

# Tests run side by side, and threads of LibTorch that wait for each other would hold up both.
set(sharing_cores OMP_NUM_THREADS=1 MKL_NUM_THREADS=1)

# tests/FOLDER/NAME_test.cpp becomes the test FOLDER.NAME, and the target FOLDER_NAME_test. It links
# the library of its folder, and those that are named.
function(arenite_test folder name)
    set(target ${folder}_${name}_test)
    add_executable(${target} ${folder}/${name}_test.cpp)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PRIVATE
        arenite_test_support $<TARGET_NAME_IF_EXISTS:arenite_${folder}> ${ARGN})
    if(folder MATCHES "generator|project|study|well|ui")
        add_dependencies(${target} arenite_networks)
    endif()
    add_test(NAME ${folder}.${name} COMMAND ${target})
    if(folder STREQUAL "ui")
        target_precompile_headers(${target} REUSE_FROM arenite_test_user)
        # Two windows on one screen would take the focus from each other.
        set_tests_properties(${folder}.${name} PROPERTIES RESOURCE_LOCK screen)
    else()
        target_precompile_headers(${target} REUSE_FROM arenite_test_support)
    endif()
    set_tests_properties(${folder}.${name} PROPERTIES
        ENVIRONMENT "QTEST_FUNCTION_TIMEOUT=900000;${sharing_cores}"
        SKIP_REGULAR_EXPRESSION "Totals: [0-9]+ passed, 0 failed, [1-9]")
endfunction()

arenite_test(base files)
arenite_test(base parameters)
arenite_test(io hdf5 hdf5::hdf5)
arenite_test(io parsers arenite_generator arenite_well)
arenite_test(io tables arenite_flow)
arenite_test(io tiff TIFF::TIFF)
arenite_test(morphology measures arenite_test_real_rock)
arenite_test(flow microporous arenite_operations)
arenite_test(flow network)
arenite_test(flow real_rock arenite_test_real_rock)
arenite_test(flow statoil arenite_test_real_rock)
arenite_test(flow stokes arenite_test_real_rock)
arenite_test(flow two_phase arenite_study)
arenite_test(generator gpu)
arenite_test(generator levels arenite_test_small_model arenite_networks torch)
arenite_test(generator paper arenite_test_small_model arenite_networks torch)
arenite_test(generator sampling arenite_test_small_model arenite_networks torch)
arenite_test(generator training arenite_test_small_model)
arenite_test(well grids arenite_test_real_rock)
arenite_test(well core arenite_operations Eigen3::Eigen)
arenite_test(project file hdf5::hdf5)
arenite_test(project kept arenite_test_command hdf5::hdf5)
arenite_test(study starter_model arenite_test_real_rock)
arenite_test(study validation arenite_operations arenite_test_small_model)
arenite_test(study well arenite_operations)
arenite_test(app commands arenite_io arenite_test_command)
arenite_test(ui import arenite_test_user)
arenite_test(ui cases arenite_test_command arenite_test_user)
arenite_test(ui seeing arenite_test_user)
arenite_test(ui microporous arenite_test_opm_flow arenite_test_user)
arenite_test(ui random_actions arenite_test_user)
arenite_test(ui safe_work arenite_test_user)
arenite_test(ui same_as_command arenite_test_command arenite_test_user)
arenite_test(ui views arenite_test_user)
arenite_test(ui well arenite_test_opm_flow arenite_test_user)
arenite_test(ui window arenite_test_user)
add_dependencies(app_commands_test arenite-cli)
add_dependencies(ui_cases_test arenite-cli)
add_dependencies(ui_same_as_command_test arenite-cli)
target_sources(io_parsers_test PRIVATE fuzz/parsers.cpp)

# `./dev test` installs the peers here.
add_custom_target(peers_test DEPENDS arenite-cli)
add_test(NAME peers COMMAND ${PROJECT_SOURCE_DIR}/build/peers/bin/pytest
    --quiet -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/peers)
set_tests_properties(peers PROPERTIES
    ENVIRONMENT "ARENITE_CLI=$<TARGET_FILE:arenite-cli>;${sharing_cores}"
    SKIP_REGULAR_EXPRESSION "\n[0-9]+ passed, [0-9]+ skipped")

add_executable(pictures ui/pictures.cpp)
add_executable(window_bench bench/window.cpp)
add_executable(window_steps bench/window_steps.cpp)
foreach(program pictures window_bench window_steps)
    target_link_libraries(${program} PRIVATE arenite_test_user)
    add_dependencies(${program} arenite_networks)
    target_precompile_headers(${program} REUSE_FROM arenite_test_user)
endforeach()

# tests/fuzz/run links this with libFuzzer. It is compiled here so that it is checked.
add_library(fuzzer_entry OBJECT fuzz/fuzzer.cpp)
target_link_libraries(fuzzer_entry PRIVATE arenite_test_support)

# The longest start first, so that none is left to run alone.
set_tests_properties(flow.real_rock peers ui.window generator.training generator.paper
    PROPERTIES COST 100)
