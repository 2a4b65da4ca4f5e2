@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> state_: array<vec4u>;
@group(0) @binding(18) var<storage, read> point_: array<vec4u>;
@group(0) @binding(19) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(20) var<storage, read> ranges_: array<vec4u>;
@group(0) @binding(22) var<storage, read> probes_: array<u32>;
@group(0) @binding(24) var<storage, read_write> profiles_: array<atomic<u32>>;
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		let v7 = signature_[10u].z;
		let v8 = (v7 * min(signature_[11u].z, (signature_[12u].z / 3072u)));
		if (v6 < v8) {
			let v9 = signature_[11u].x;
			let v10 = bitcast<f32>(signature_[1u].x);
			let v11 = (v10 * 7f);
			let v12 = signature_[10u].x;
			let v13 = signature_[0u].z;
			let v14 = signature_[9u].x;
			let v15 = bitcast<f32>(signature_[13u].x);
			let v16 = bitcast<f32>(signature_[13u].y);
			let v17 = bitcast<f32>(signature_[13u].z);
			let v18 = bitcast<f32>(signature_[13u].w);
			let v19 = bitcast<f32>(signature_[14u].x);
			let v20 = bitcast<f32>(signature_[14u].y);
			let v21 = bitcast<f32>(signature_[14u].z);
			let v22 = bitcast<f32>(signature_[14u].w);
			let v23 = bitcast<f32>(signature_[15u].x);
			let v24 = signature_[9u].z;
			let v25 = signature_[12u].x;
			var v26 = v6;
			loop {
				let v27 = v26;
				let v28 = (v27 / v7);
				let v29 = (v27 - (v28 * v7));
				let v30 = v9 + v28 * 34u;
				let v31 = probes_[v30 * 4u + 65u];
				let v32 = bitcast<f32>(v31);
				let v33 = probes_[v30 * 4u + 53u];
				let v34 = bitcast<f32>(v33);
				let v35 = probes_[v30 * 4u + 67u];
				let v36 = bitcast<f32>(v35);
				let v37 = probes_[v30 * 4u + 68u];
				let v38 = probes_[v30 * 4u + 70u];
				let v39 = (v11 + bitcast<f32>(v37));
				let v40 = (v11 + bitcast<f32>(v38));
				let v41 = v12 + v29;
				let v42 = ranges_[v41];
				let v43 = select((bitcast<f32>(v42.w) < (v36 - v40)), true, select((bitcast<f32>(v42.y) > (v36 + v40)), true, select((bitcast<f32>(v42.z) < (v32 - v39)), true, (bitcast<f32>(v42.x) > (v32 + v39)))));
				if (!v43) {
					let v44 = probes_[v30 * 4u + 89u];
					let v45 = probes_[v30 * 4u + 90u];
					let v46 = probes_[v30 * 4u + 91u];
					let v47 = probes_[v30 * 4u + 92u];
					let v48 = probes_[v30 * 4u + 93u];
					let v49 = probes_[v30 * 4u + 94u];
					let v50 = probes_[v30 * 4u + 95u];
					let v51 = min(bitcast<f32>(v50), min(bitcast<f32>(v49), min(bitcast<f32>(v48), min(bitcast<f32>(v47), min(bitcast<f32>(v46), min(bitcast<f32>(v45), min(bitcast<f32>(v44), 0f)))))));
					let v52 = probes_[v30 * 4u + 96u];
					let v53 = probes_[v30 * 4u + 97u];
					let v54 = probes_[v30 * 4u + 98u];
					let v55 = probes_[v30 * 4u + 99u];
					let v56 = probes_[v30 * 4u + 100u];
					let v57 = probes_[v30 * 4u + 101u];
					let v58 = probes_[v30 * 4u + 102u];
					let v59 = min(bitcast<f32>(v58), min(bitcast<f32>(v57), min(bitcast<f32>(v56), min(bitcast<f32>(v55), min(bitcast<f32>(v54), min(bitcast<f32>(v53), min(bitcast<f32>(v52), v51)))))));
					let v60 = probes_[v30 * 4u + 103u];
					let v61 = probes_[v30 * 4u + 104u];
					let v62 = min(bitcast<f32>(v61), min(bitcast<f32>(v60), v59));
					let v63 = (v29 << 7u);
					let v64 = (v63 + 128u);
					let v65 = state_[v13];
					if (v63 < min(v64, v65.x)) {
						let v66 = v25 + u32(i32((v28 * 12288u)) >> 4u);
						var v67 = v65.x;
						var v68 = v63;
						loop {
							let v69 = v67;
							let v70 = v68;
							let v71 = v14 + v70;
							let v72 = point_[v71];
							let v73 = bitcast<f32>(v72.x);
							let v74 = bitcast<f32>(v72.y);
							let v75 = bitcast<f32>(v72.z);
							let v76 = ((((v15 * v73) + (v16 * v74)) + (v17 * v75)) - v32);
							let v77 = ((((v18 * v73) + (v19 * v74)) + (v20 * v75)) - v34);
							let v78 = ((((v21 * v73) + (v22 * v74)) + (v23 * v75)) - v36);
							let v79 = abs(v76);
							var v80 = v69;
							if (!(v79 > v39)) {
								let v81 = abs(v78);
								var v82 = v69;
								if (!select((v77 < v62), true, (v81 > v40))) {
									let v83 = probes_[v30 * 4u + 68u];
									let v84 = bitcast<f32>(v83);
									let v85 = probes_[v30 * 4u + 70u];
									let v86 = bitcast<f32>(v85);
									let v87 = (v11 + v84);
									let v88 = (v11 + v86);
									let v89 = max((v79 - v84), 0f);
									let v90 = max((v81 - v86), 0f);
									let v91 = (v87 - v84);
									let v92 = (((v89 * v89) + (v90 * v90)) / (v91 * v91));
									var v93 = 0f;
									if (!(v92 >= 1f)) {
										let v94 = probes_[v30 * 4u + 71u];
										var v95 = 0f;
										if (!((v92 == 0f) & (v94 != 0u))) {
											let v96 = (v76 / v87);
											let v97 = (v78 / v88);
											let v98 = (abs(v96) >= abs(v97));
											let v99 = select(v97, v96, v98);
											let v100 = abs(v99);
											let v101 = v30 + u32(i32(select(0u, 4u, (v99 < 0f))) >> 2u);
											let v102 = v101 + u32(i32(select(8u, 0u, v98)) >> 2u);
											let v103 = v102 * 4u + u32(min(max((((select(v96, v97, v98) / (v100 + 1e-09f)) * 2f) + 2f), 0f), 3f));
											let v104 = probes_[v103 + 73u];
											v95 = select(0f, (1f - v92), (v100 <= bitcast<f32>(v104)));
										}
										v93 = v95;
									}
									var v105 = v69;
									if (v93 > 0f) {
										let v106 = v24 + v70;
										let v107 = motion_[v106];
										let v108 = probes_[v30 * 4u + 58u];
										var v109 = v69;
										if (((1u << ((v107.w >> 24u) & 15u)) & v108) != 0u) {
											let v110 = (((v72.w >> 16u) ^ v72.w) * 2246822507u);
											let v111 = (((v110 >> 13u) ^ v110) * 3266489909u);
											let v112 = probes_[v30 * 4u + 72u];
											var v113 = v69;
											if ((((v111 >> 16u) ^ v111) % max(v112, 1u)) == 0u) {
												let v114 = ((v77 / v10) + 512f);
												var v115 = v69;
												if ((v114 >= 0f) & (v114 < 1023f)) {
													let v116 = (v114 - floor(v114));
													let v117 = (1f - v116);
													let v118 = u32(v114);
													let v119 = v66 * 4u + v118;
													atomicAdd(&profiles_[v119], u32(u32((((v117 * v93) * 1024f) + 0.5f))));
													atomicAdd(&profiles_[v119 + 1u], u32(u32((((v116 * v93) * 1024f) + 0.5f))));
													let v120 = v66 * 4u + v118;
													let v121 = ((((v76 * 0.5f) / v87) + 0.5f) * v93);
													atomicAdd(&profiles_[v120 + 1024u], u32(u32((((v117 * v121) * 1024f) + 0.5f))));
													atomicAdd(&profiles_[v120 + 1025u], u32(u32((((v116 * v121) * 1024f) + 0.5f))));
													let v122 = v66 * 4u + v118;
													let v123 = ((((v78 * 0.5f) / v88) + 0.5f) * v93);
													atomicAdd(&profiles_[v122 + 2048u], u32(u32((((v117 * v123) * 1024f) + 0.5f))));
													atomicAdd(&profiles_[v122 + 2049u], u32(u32((((v116 * v123) * 1024f) + 0.5f))));
													let v124 = state_[v13];
													v115 = v124.x;
												}
												v113 = v115;
											}
											v109 = v113;
										}
										v105 = v109;
									}
									v82 = v105;
								}
								v80 = v82;
							}
							let v125 = (v70 + 1u);
							if (v125 >= min(v64, v80)) {
								break;
							}
							else {
								v67 = v80;
								v68 = v125;
								continue;
							}
						}
					}
				}
				let v126 = (v27 + v1);
				if (v126 >= v8) {
					break;
				}
				else {
					v26 = v126;
					continue;
				}
			}
		}
	}
}
