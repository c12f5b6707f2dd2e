add_library(arenite_well STATIC conditioning.cpp grid_edits.cpp porosity_curve.cpp porosity_field.cpp)
target_link_libraries(arenite_well PUBLIC arenite_base PRIVATE Eigen3::Eigen)
