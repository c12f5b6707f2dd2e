add_library(arenite_ui STATIC
    colours.cpp commands.cpp main_window.cpp steps_panel.cpp workspace.cpp
    dialogs/file_choice.cpp dialogs/scan_dialog.cpp dialogs/train_dialog.cpp
    grid/grid_canvas.cpp grid/grid_editor.cpp
    jobs/job_bar.cpp jobs/job_runner.cpp
    plots/check_panel.cpp plots/curve_plot.cpp
    views/preview.cpp views/rock_views.cpp views/slice_view.cpp views/volume_view.cpp)
set_target_properties(arenite_ui PROPERTIES AUTOMOC ON)
target_include_directories(arenite_ui PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(arenite_ui SYSTEM PUBLIC ${QWT_INCLUDE_DIR})
# Qt's `slots` and `emit` macros break the headers of LibTorch and TBB.
target_compile_definitions(arenite_ui PUBLIC QT_NO_KEYWORDS)
target_link_libraries(arenite_ui PUBLIC arenite_study Qt6::Widgets ${QWT_LIBRARY} ${VTK_LIBRARIES})
vtk_module_autoinit(TARGETS arenite_ui MODULES ${VTK_LIBRARIES})
