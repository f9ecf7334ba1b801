"""Every line of SQL: the two backends, the migrations, and one module of queries per topic."""
