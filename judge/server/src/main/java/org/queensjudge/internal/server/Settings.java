package org.queensjudge.internal.server;

import java.time.Clock;
import org.queensjudge.internal.load.problem.Workspace;
import org.queensjudge.internal.server.storage.DataFolder;
import org.queensjudge.internal.server.web.Address;

/**
 * How a site is to be served.
 *
 * @param slots how many jobs are graded at once
 * @param allowUnconfined whether others may reach it though the kernel layer is missing
 */
public record Settings(
        Address address, DataFolder data, Workspace workspace, int slots, boolean allowUnconfined, Clock clock) {}
