add_library(arenite_flow STATIC
    extraction.cpp pore_index.cpp sizes.cpp throat_surfaces.cpp watershed.cpp
    approximate_cholesky.cpp conduction.cpp fluids.cpp network_flow.cpp representative_volume.cpp
    cross_section.cpp displacement.cpp drainage.cpp imbibition.cpp medium.cpp
    multigrid.cpp stokes.cpp stokes_system.cpp
    statoil.cpp vtp.cpp
    curve_fits.cpp upscaling.cpp)
target_link_libraries(arenite_flow PUBLIC arenite_base PRIVATE arenite_morphology Eigen3::Eigen)
