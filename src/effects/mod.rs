//! Force fields, foam, and users' own kernels.

pub(crate) mod diffuse;
pub(crate) mod external;
pub(crate) mod field;
pub(crate) mod foam;
pub(crate) mod forces;
pub(crate) mod view;
