@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(27) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(1) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(2) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(5) var<storage, read> state_: array<vec4u>;
@group(0) @binding(28) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(29) var<storage, read> pressure_point_: array<vec4u>;
@group(0) @binding(30) var<storage, read_write> calm_: array<vec4u>;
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
		let v7 = signature_[2u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[1u].x;
			let v10 = v9 * 4u + v6;
			let v11 = neighbor_count_[v10];
			if ((v11 & 3221225472u) != 1073741824u) {
				let v12 = signature_[14u].x;
				let v13 = v12 + v6;
				let v14 = motion_[v13];
				let v15 = bitcast<f32>(v14.x);
				let v16 = bitcast<f32>(v14.y);
				let v17 = bitcast<f32>(v14.z);
				let v18 = signature_[13u].z;
				let v19 = v18 + ((v14.w >> 24u) & 15u) * 6u;
				let v20 = (materials_[v19 + 4u].w == 0u);
				var v21 = f32();
				var v22 = f32();
				var v23 = f32();
				var v24 = f32();
				var v25 = f32();
				var v26 = false;
				var v27 = (!v20);
				if v20 {
					let v28 = bitcast<f32>(signature_[4u].y);
					let v29 = bitcast<f32>(signature_[4u].z);
					let v30 = bitcast<f32>(signature_[4u].w);
					let v31 = sqrt((((v28 * v28) + (v29 * v29)) + (v30 * v30)));
					let v32 = bitcast<f32>(signature_[3u].x);
					v21 = v32;
					v22 = v31;
					v23 = v30;
					v24 = v29;
					v25 = v28;
					v26 = true;
					v27 = (!((((v15 * v15) + (v16 * v16)) + (v17 * v17)) < (v32 * ((v31 * 0.0225f) * 2f))));
				}
				var v33 = v26;
				if v27 {
					let v34 = signature_[15u].x;
					let v35 = v34 + v6;
					calm_[v35].x = 0u;
					v33 = false;
				}
				if v33 {
					let v36 = signature_[14u].z;
					let v37 = v36 + v6;
					let v38 = pressure_point_[v37];
					let v39 = bitcast<f32>(v38.x);
					let v40 = bitcast<f32>(v38.y);
					let v41 = bitcast<f32>(v38.z);
					let v42 = bitcast<f32>(v38.w);
					let v43 = (1f / (v21 * (v22 * 2f)));
					let v44 = bitcast<f32>(signature_[11u].z);
					let v45 = ((v43 * (v44 * v44)) / bitcast<f32>(materials_[v19].w));
					let v46 = (-v43);
					let v47 = (v25 * v46);
					let v48 = (v24 * v46);
					let v49 = (v23 * v46);
					let v50 = select((v11 & 1073741823u), 0u, (v11 == 4294967295u));
					let v51 = signature_[0u].z;
					let v52 = v51 + v6;
					let v53 = neighbors_[v52 * 4u];
					let v54 = neighbors_[v52 * 4u + 1u];
					let v55 = neighbors_[v52 * 4u + 2u];
					let v56 = neighbors_[v52 * 4u + 3u];
					let v57 = signature_[2u].x;
					let v58 = (v57 > 2097152u);
					var v59 = 0u;
					if v58 {
						let v60 = v51 + u32(i32(((v57 << 2u) * ((signature_[1u].z + 5u) / 6u))) >> 2u);
						let v61 = v60 * 4u + v6;
						let v62 = neighbors_[v61];
						v59 = v62;
					}
					var v63 = 0f;
					var v64 = 0f;
					var v65 = 0f;
					var v66 = 0f;
					if (v50 != 0u) {
						let v67 = (((signature_[1u].z + 5u) / 6u) << 2u);
						let v68 = (((v50 + 4294967295u) / 6u) + 1u);
						let v69 = v51 * 4u + v6;
						var v70 = v56;
						var v71 = v55;
						var v72 = v54;
						var v73 = v53;
						var v74 = 0u;
						var v75 = 1u;
						var v76 = v59;
						var v77 = 0f;
						var v78 = 0f;
						var v79 = 0f;
						var v80 = 0f;
						var v81 = f32();
						var v82 = f32();
						var v83 = f32();
						var v84 = f32();
						loop {
							let v85 = v70;
							let v86 = v71;
							let v87 = v72;
							let v88 = v73;
							let v89 = v74;
							let v90 = v75;
							let v91 = v76;
							let v92 = v77;
							let v93 = v78;
							let v94 = v79;
							let v95 = v80;
							let v96 = (v88 & 2097151u);
							let v97 = (rotate_in(v87, v88, 11u) & 2097151u);
							let v98 = (v87 >> 10u);
							let v99 = (v86 & 2097151u);
							let v100 = (rotate_in(v85, v86, 11u) & 2097151u);
							let v101 = (v85 >> 10u);
							var v102 = v96;
							var v103 = v97;
							var v104 = v98;
							var v105 = v99;
							var v106 = v100;
							var v107 = v101;
							if (v91 != 0u) {
								v102 = (((v91 << 21u) & 31457280u) | v96);
								v103 = (((v91 << 17u) & 31457280u) | v97);
								v104 = (((v91 << 13u) & 31457280u) | v98);
								v105 = (((v91 << 9u) & 31457280u) | v99);
								v106 = (((v91 << 5u) & 31457280u) | v100);
								v107 = (((v91 << 1u) & 31457280u) | v101);
							}
							let v108 = (v89 + 6u);
							var v109 = v85;
							var v110 = v86;
							var v111 = v87;
							var v112 = v88;
							var v113 = v91;
							if (v108 < v50) {
								let v114 = v52 + (v90 * v57);
								let v115 = neighbors_[v114 * 4u];
								let v116 = neighbors_[v114 * 4u + 1u];
								let v117 = neighbors_[v114 * 4u + 2u];
								let v118 = neighbors_[v114 * 4u + 3u];
								var v119 = 0u;
								if v58 {
									let v120 = v69 + ((v90 + v67) * v57);
									let v121 = neighbors_[v120];
									v119 = v121;
								}
								v109 = v118;
								v110 = v117;
								v111 = v116;
								v112 = v115;
								v113 = v119;
							}
							let v122 = v36 + v102;
							let v123 = pressure_point_[v122];
							let v124 = v12 + v102;
							let v125 = motion_[v124];
							let v126 = ((v45 * (bitcast<f32>(v123.w) - v42)) + (v95 + (((v47 * (bitcast<f32>(v123.x) - v39)) + (v48 * (bitcast<f32>(v123.y) - v40))) + (v49 * (bitcast<f32>(v123.z) - v41)))));
							let v127 = v36 + v103;
							let v128 = pressure_point_[v127];
							let v129 = v12 + v103;
							let v130 = motion_[v129];
							let v131 = ((v45 * (bitcast<f32>(v128.w) - v42)) + (v126 + (((v47 * (bitcast<f32>(v128.x) - v39)) + (v48 * (bitcast<f32>(v128.y) - v40))) + (v49 * (bitcast<f32>(v128.z) - v41)))));
							let v132 = v36 + v104;
							let v133 = pressure_point_[v132];
							let v134 = v12 + v104;
							let v135 = motion_[v134];
							let v136 = ((v45 * (bitcast<f32>(v133.w) - v42)) + (v131 + (((v47 * (bitcast<f32>(v133.x) - v39)) + (v48 * (bitcast<f32>(v133.y) - v40))) + (v49 * (bitcast<f32>(v133.z) - v41)))));
							let v137 = v36 + v105;
							let v138 = pressure_point_[v137];
							let v139 = v12 + v105;
							let v140 = motion_[v139];
							let v141 = ((v45 * (bitcast<f32>(v138.w) - v42)) + (v136 + (((v47 * (bitcast<f32>(v138.x) - v39)) + (v48 * (bitcast<f32>(v138.y) - v40))) + (v49 * (bitcast<f32>(v138.z) - v41)))));
							let v142 = v36 + v106;
							let v143 = pressure_point_[v142];
							let v144 = v12 + v106;
							let v145 = motion_[v144];
							let v146 = (((((v92 + (bitcast<f32>(v125.x) - v15)) + (bitcast<f32>(v130.x) - v15)) + (bitcast<f32>(v135.x) - v15)) + (bitcast<f32>(v140.x) - v15)) + (bitcast<f32>(v145.x) - v15));
							let v147 = (((((v93 + (bitcast<f32>(v125.y) - v16)) + (bitcast<f32>(v130.y) - v16)) + (bitcast<f32>(v135.y) - v16)) + (bitcast<f32>(v140.y) - v16)) + (bitcast<f32>(v145.y) - v16));
							let v148 = (((((v94 + (bitcast<f32>(v125.z) - v17)) + (bitcast<f32>(v130.z) - v17)) + (bitcast<f32>(v135.z) - v17)) + (bitcast<f32>(v140.z) - v17)) + (bitcast<f32>(v145.z) - v17));
							let v149 = ((v45 * (bitcast<f32>(v143.w) - v42)) + (v141 + (((v47 * (bitcast<f32>(v143.x) - v39)) + (v48 * (bitcast<f32>(v143.y) - v40))) + (v49 * (bitcast<f32>(v143.z) - v41)))));
							let v150 = v36 + v107;
							let v151 = pressure_point_[v150];
							let v152 = v12 + v107;
							let v153 = motion_[v152];
							let v154 = (v146 + (bitcast<f32>(v153.x) - v15));
							let v155 = (v147 + (bitcast<f32>(v153.y) - v16));
							let v156 = (v148 + (bitcast<f32>(v153.z) - v17));
							let v157 = ((v45 * (bitcast<f32>(v151.w) - v42)) + (v149 + (((v47 * (bitcast<f32>(v151.x) - v39)) + (v48 * (bitcast<f32>(v151.y) - v40))) + (v49 * (bitcast<f32>(v151.z) - v41)))));
							if (v90 == v68) {
								v81 = v154;
								v82 = v155;
								v83 = v156;
								v84 = v157;
								break;
							}
							else {
								v70 = v109;
								v71 = v110;
								v72 = v111;
								v73 = v112;
								v74 = v108;
								v75 = (v90 + 1u);
								v76 = v113;
								v77 = v154;
								v78 = v155;
								v79 = v156;
								v80 = v157;
								continue;
							}
						}
						v63 = v81;
						v64 = v82;
						v65 = v83;
						v66 = v84;
					}
					let v158 = (1f / f32((v50 + 1u)));
					let v159 = (v42 * v45);
					let v160 = ((((v49 * v41) + ((v47 * v39) + (v48 * v40))) + v159) + (v158 * v66));
					let v161 = signature_[15u].x;
					let v162 = v161 + v6;
					let v163 = calm_[v162];
					let v164 = bitcast<f32>(v163.x);
					let v165 = bitcast<f32>(v163.y);
					let v166 = bitcast<f32>(v163.z);
					var v167 = 1f;
					if (!(v164 == 0f)) {
						let v168 = bitcast<f32>(signature_[15u].z);
						v167 = (v168 / (v168 + 0.12f));
					}
					let v169 = (v165 + ((v160 - v165) * v167));
					let v170 = select(v166, v169, (v164 < 0.24f));
					let v171 = (v15 + (v158 * v63));
					let v172 = (v16 + (v158 * v64));
					let v173 = (v17 + (v158 * v65));
					var v174 = 0f;
					if (((v173 * v173) + ((v172 * v172) + (v171 * v171))) < (v21 * ((v22 * 0.0009f) * 2f))) {
						var v175 = 0f;
						if (abs((v169 - v170)) < ((abs(v159) * 0.01f) + 0.15f)) {
							v175 = min((v164 + bitcast<f32>(signature_[15u].z)), 1f);
						}
						v174 = v175;
					}
					calm_[v162].x = bitcast<u32>(v174);
					calm_[v162].y = bitcast<u32>(v169);
					calm_[v162].z = bitcast<u32>(v170);
				}
			}
		}
	}
}
