using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (
  services = [(name = "main", worker = (modules = [MODULES], compatibilityDate = "2025-01-01"))],
  sockets = [(name = "http", address = "ADDRESS", http = (), service = "main")],
);
