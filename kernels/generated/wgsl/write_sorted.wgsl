@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(24) var<storage, read> point_: array<vec4u>;
@group(0) @binding(25) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(26) var<storage, read> previous_point_: array<vec4u>;
@group(0) @binding(27) var<storage, read> neighborhood_: array<vec4u>;
@group(0) @binding(28) var<storage, read> ramps_: array<u32>;
@group(0) @binding(30) var<storage, read> life_: array<vec2u>;
@group(0) @binding(31) var<storage, read_write> vertices_: array<vec4u>;
@group(0) @binding(33) var<storage, read_write> details_: array<vec4u>;
@group(0) @binding(35) var<storage, read> frame_offsets_: array<u32>;
@group(0) @binding(37) var<storage, read> depth_order_: array<u32>;
@group(0) @binding(39) var<storage, read_write> frame_counts_: array<u32>;
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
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
		let v7 = signature_[20u].z;
		if (v6 < v7) {
			let v8 = signature_[19u].z;
			let v9 = v8 * 4u + v6;
			frame_counts_[v9] = 0u;
		}
		let v10 = signature_[16u].x;
		if (v6 < v10) {
			let v11 = signature_[17u].z;
			let v12 = v11 * 4u + v7;
			let v13 = frame_offsets_[v12];
			var v14 = u32();
			var v15 = false;
			var v16 = true;
			if (v6 >= v13) {
				let v17 = signature_[15u].z;
				let v18 = v17 + v6;
				vertices_[v18].x = 0u;
				vertices_[v18].y = 0u;
				vertices_[v18].z = 0u;
				v14 = v18;
				v15 = true;
				v16 = false;
			}
			var v19 = 0u;
			var v20 = v14;
			var v21 = 0u;
			var v22 = v15;
			if v16 {
				let v23 = signature_[18u].z;
				let v24 = v23 * 4u + v6;
				let v25 = depth_order_[v24];
				let v26 = signature_[12u].x;
				let v27 = v26 + v25;
				let v28 = point_[v27];
				let v29 = bitcast<f32>(v28.x);
				let v30 = bitcast<f32>(v28.y);
				let v31 = bitcast<f32>(v28.z);
				let v32 = signature_[13u].x;
				let v33 = (signature_[13u].y != 0u);
				var v34 = 0f;
				var v35 = 0f;
				var v36 = 0f;
				if v33 {
					let v37 = v32 + v25;
					let v38 = previous_point_[v37];
					v34 = (v29 - bitcast<f32>(v38.x));
					v35 = (v30 - bitcast<f32>(v38.y));
					v36 = (v31 - bitcast<f32>(v38.z));
				}
				let v39 = (1f - bitcast<f32>(signature_[9u].x));
				let v40 = bitcast<f32>(signature_[10u].z);
				let v41 = bitcast<f32>(signature_[10u].w);
				let v42 = bitcast<f32>(signature_[11u].x);
				let v43 = ((v29 - (v34 * v39)) - v40);
				let v44 = ((v30 - (v35 * v39)) - v41);
				let v45 = ((v31 - (v36 * v39)) - v42);
				let v46 = sqrt(((v45 * v45) + ((v43 * v43) + (v44 * v44))));
				let v47 = signature_[11u].z;
				let v48 = v11 * 4u + u32((min(max((f32(i32((v47 - bitcast<u32>(v46)))) / f32(i32((v47 - signature_[11u].y)))), 0f), 1f) * f32((v7 + 4294967295u))));
				let v49 = frame_offsets_[v48];
				let v50 = frame_offsets_[v48 + 1u];
				let v51 = (v50 - v49);
				var v52 = v6;
				if ((v51 < 513u) & ((v6 - v49) < v51)) {
					var v53 = v49;
					if (v49 < v50) {
						var v54 = v49;
						var v55 = v49;
						var v56 = u32();
						loop {
							let v57 = v54;
							let v58 = v55;
							let v59 = v23 * 4u + v58;
							let v60 = depth_order_[v59];
							let v61 = v26 + v60;
							let v62 = point_[v61];
							let v63 = bitcast<f32>(v62.x);
							let v64 = bitcast<f32>(v62.y);
							let v65 = bitcast<f32>(v62.z);
							var v66 = 0f;
							var v67 = 0f;
							var v68 = 0f;
							if v33 {
								let v69 = v32 + v60;
								let v70 = previous_point_[v69];
								v66 = (v63 - bitcast<f32>(v70.x));
								v67 = (v64 - bitcast<f32>(v70.y));
								v68 = (v65 - bitcast<f32>(v70.z));
							}
							let v71 = ((v63 - (v39 * v66)) - v40);
							let v72 = ((v64 - (v39 * v67)) - v41);
							let v73 = ((v65 - (v39 * v68)) - v42);
							let v74 = sqrt((((v71 * v71) + (v72 * v72)) + (v73 * v73)));
							var v75 = 0u;
							if (v60 != v25) {
								var v76 = 1u;
								if (!(v74 > v46)) {
									var v77 = 0u;
									if (v74 == v46) {
										v77 = u32((v62.w < v28.w));
									}
									v76 = v77;
								}
								v75 = v76;
							}
							let v78 = (v75 + v57);
							let v79 = (v58 + 1u);
							if (v79 == v50) {
								v56 = v78;
								break;
							}
							else {
								v54 = v78;
								v55 = v79;
								continue;
							}
						}
						v53 = v56;
					}
					v52 = v53;
				}
				let v80 = (v28.w + 1374496523u);
				let v81 = (((v80 >> 16u) ^ v80) * 2246822507u);
				let v82 = ((f32(((((v81 >> 13u) ^ v81) * 3266489909u) >> 16u)) * 3.0517578e-05f) + (-1f));
				let v83 = u32((min(max(((v82 * 7f) + 8f), 0f), 255f) + 0.5f));
				var v84 = u32();
				var v85 = u32();
				var v86 = v15;
				if (v52 < v10) {
					var v87 = 0f;
					var v88 = 0f;
					var v89 = 0f;
					if v33 {
						let v90 = v32 + v25;
						let v91 = previous_point_[v90];
						v87 = (v29 - bitcast<f32>(v91.x));
						v88 = (v30 - bitcast<f32>(v91.y));
						v89 = (v31 - bitcast<f32>(v91.z));
					}
					let v92 = (v29 - (v39 * v87));
					let v93 = (v30 - (v39 * v88));
					let v94 = (v31 - (v39 * v89));
					let v95 = signature_[12u].z;
					let v96 = v95 + v25;
					let v97 = motion_[v96];
					let v98 = signature_[14u].x;
					let v99 = ((v97.w >> 24u) & 15u);
					let v100 = v98 * 4u + v99 * 21u;
					let v101 = ramps_[v100];
					var v102 = u32();
					var v103 = true;
					if (v101 != 0u) {
						let v104 = motion_[v96];
						let v105 = bitcast<f32>(v104.x);
						let v106 = bitcast<f32>(v104.y);
						let v107 = bitcast<f32>(v104.z);
						var v108 = sqrt((((v105 * v105) + (v106 * v106)) + (v107 * v107)));
						if (v101 == 2u) {
							let v109 = signature_[15u].x;
							var v110 = 0f;
							if (signature_[15u].y != 0u) {
								let v111 = v109 * 2u + v25;
								let v112 = life_[v111];
								v110 = bitcast<f32>(v112.x);
							}
							v108 = v110;
						}
						var v113 = v108;
						if (v101 == 3u) {
							let v114 = signature_[13u].z;
							var v115 = 0f;
							if (signature_[13u].w != 0u) {
								let v116 = v114 + v25;
								let v117 = neighborhood_[v116];
								v115 = bitcast<f32>(v117.w);
							}
							v113 = v115;
						}
						let v118 = ramps_[v100 + 1u];
						let v119 = ramps_[v100 + 2u];
						let v120 = ramps_[v100 + 3u];
						let v121 = (min(max(((v113 - bitcast<f32>(v118)) * bitcast<f32>(v119)), 0f), 1f) * f32(v120));
						let v122 = u32(v121);
						let v123 = v100 + v122;
						let v124 = ramps_[v123 + 4u];
						let v125 = v100 + min((v122 + 1u), v120);
						let v126 = ramps_[v125 + 4u];
						let v127 = (v121 - f32(v122));
						let v128 = (1f - v127);
						let v129 = ((u32((min(max(((v127 * f32(((v126 >> 8u) & 255u))) + (v128 * f32(((v124 >> 8u) & 255u)))), 0f), 255f) + 0.5f)) << 8u) | u32((min(max(((v127 * f32((v126 & 255u))) + (v128 * f32((v124 & 255u)))), 0f), 255f) + 0.5f)));
						let v130 = ((v129 | (u32((min(max(((v127 * f32(((v126 >> 16u) & 255u))) + (v128 * f32(((v124 >> 16u) & 255u)))), 0f), 255f) + 0.5f)) << 16u)) | (u32((min(max(((v127 * f32((v126 >> 24u))) + (v128 * f32((v124 >> 24u)))), 0f), 255f) + 0.5f)) << 24u));
						v102 = v130;
						v103 = false;
					}
					var v131 = v102;
					if v103 {
						v131 = (v97.w | 4278190080u);
					}
					let v132 = signature_[15u].z;
					let v133 = v132 + v52;
					vertices_[v133] = vec4u(bitcast<u32>(v92), bitcast<u32>(v93), bitcast<u32>(v94), (((v99 << 28u) | (v83 << 24u)) | (v131 & 16777215u)));
					var v134 = u32();
					var v135 = u32();
					var v136 = v15;
					if (v52 < signature_[17u].x) {
						let v137 = (1f / bitcast<f32>(signature_[1u].x));
						let v138 = (v87 * v137);
						let v139 = (v88 * v137);
						let v140 = (v89 * v137);
						let v141 = signature_[13u].z;
						var v142 = 0u;
						if (signature_[13u].w != 0u) {
							let v143 = v141 + v25;
							let v144 = neighborhood_[v143];
							v142 = v144.x;
						}
						let v145 = ((sqrt(min((abs(v138) * 0.0009765625f), 1f)) * 32767f) + 0.5f);
						let v146 = ((sqrt(min((abs(v139) * 0.0009765625f), 1f)) * 32767f) + 0.5f);
						let v147 = ((sqrt(min((abs(v140) * 0.0009765625f), 1f)) * 32767f) + 0.5f);
						let v148 = signature_[16u].z;
						let v149 = v148 + v52;
						details_[v149].x = v142;
						details_[v149].y = rotate_in(u32((min(max(((v82 * 127.5f) + 127.5f), 0f), 255f) + 0.5f)), v131, 8u);
						details_[v149].z = ((u32(i32(select(v145, (-v145), (v138 < 0f)))) & 65535u) | (u32(i32(select(v146, (-v146), (v139 < 0f)))) << 16u));
						v134 = (u32(i32(select(v147, (-v147), (v140 < 0f)))) & 65535u);
						v135 = v149;
						v136 = true;
					}
					v84 = v134;
					v85 = v135;
					v86 = v136;
				}
				v19 = v84;
				v20 = v85;
				v21 = 1u;
				v22 = v86;
			}
			if v22 {
				if v21 == 1u {
					details_[v20].w = v19;
				}
				if v21 == 0u {
					vertices_[v20].w = v19;
				}
			}
		}
	}
}
