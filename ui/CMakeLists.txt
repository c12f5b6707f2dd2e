set(ui_headers
    <QtCore/QTimer> <QtGui/QPainter> <QtGui/QMouseEvent> <QtWidgets/QBoxLayout> <QtWidgets/QCheckBox>
    <QtWidgets/QComboBox> <QtWidgets/QDoubleSpinBox> <QtWidgets/QLabel> <QtWidgets/QPushButton>
    <QtWidgets/QListWidget> <QtWidgets/QTableWidget> <QtWidgets/QMainWindow> <QtGui/QUndoStack>)
arenite_library(ui JOINED HEADERS ${ui_headers})
target_compile_options(arenite_ui PRIVATE "${light_optimisation}")
optimise_fully(scan/scan_preview.cpp views/preview.cpp views/overlay.cpp views/rock_overlays.cpp
    views/slice_view.cpp)
set_target_properties(arenite_ui PROPERTIES AUTOMOC ON)
target_include_directories(arenite_ui PUBLIC ${PROJECT_SOURCE_DIR})
# Qt's `slots` and `emit` macros break the headers of LibTorch and TBB.
target_compile_definitions(arenite_ui PUBLIC QT_NO_KEYWORDS)
target_link_libraries(arenite_ui PUBLIC
    arenite_operations Qt6::OpenGLWidgets Qt6::Svg Qt6::Widgets ${VTK_LIBRARIES}
    ${movie_libraries})
vtk_module_autoinit(TARGETS arenite_ui MODULES ${VTK_LIBRARIES})
