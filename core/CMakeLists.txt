netloom_add_folders()
