"""The pages of lessons, of pupils, and of the teacher."""
