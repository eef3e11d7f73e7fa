netloom_library(worker USES document training)
netloom_moc(worker Machine.h Worker.h)
