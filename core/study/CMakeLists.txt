arenite_library(study JOINED)
target_link_libraries(arenite_study PUBLIC
    arenite_flow arenite_generator arenite_io arenite_morphology arenite_well
    PRIVATE Eigen3::Eigen)
