//! Neither side is favoured by the compass.
