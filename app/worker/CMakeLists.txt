netloom_library(worker USES theme document training)
netloom_moc(worker Machine.h Worker.h)
