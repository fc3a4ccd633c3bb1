/* ---- Scanning sources ---- */
