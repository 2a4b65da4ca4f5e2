@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(30) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(31) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(38) var<storage, read> point_: array<vec4u>;
@group(0) @binding(39) var<storage, read> grain_: array<vec4u>;
@group(0) @binding(40) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(41) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(42) var<storage, read> nearest_walls_: array<vec4u>;
@group(0) @binding(43) var<storage, read> near_colliders_: array<u32>;
@group(0) @binding(44) var<storage, read_write> state_: array<vec4u>;
@group(0) @binding(45) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(46) var<storage, read_write> density_state_: array<vec2u>;
@group(0) @binding(47) var<storage, read_write> compression_: array<u32>;
@group(0) @binding(48) var<storage, read_write> pressure_point_: array<vec4u>;
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 143>;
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
		if (v6 == 0u) {
			let v7 = signature_[22u].x;
			state_[v7 + 1u].y = 0u;
		}
		let v8 = signature_[24u].z;
		var v9 = u32();
		var v10 = u32();
		var v11 = true;
		if (v8 != 0u) {
			var v12 = u32();
			var v13 = u32();
			var v14 = true;
			if (v6 >= v8) {
				let v15 = (v6 - v8);
				let v16 = signature_[22u].x;
				let v17 = state_[v16];
				var v18 = 4294967295u;
				if (v15 < v17.x) {
					let v19 = signature_[21u].x;
					let v20 = v19 + v15;
					let v21 = nearest_walls_[v20];
					let v22 = bitcast<f32>(v21.x);
					let v23 = bitcast<f32>(v21.y);
					let v24 = bitcast<f32>(v21.z);
					v18 = select(4294967295u, v15, ((((v22 * v22) + (v23 * v23)) + (v24 * v24)) == 0f));
				}
				v12 = v18;
				v13 = v16;
				v14 = false;
			}
			var v25 = v12;
			var v26 = v13;
			if v14 {
				let v27 = signature_[22u].x;
				let v28 = state_[v27 + 2u];
				var v29 = 4294967295u;
				if (v6 < v28.x) {
					let v30 = signature_[21u].z;
					let v31 = v30 * 4u + signature_[16u].z;
					let v32 = v31 + v6;
					let v33 = near_colliders_[v32];
					v29 = v33;
				}
				v25 = v29;
				v26 = v27;
			}
			v9 = v25;
			v10 = v26;
			v11 = false;
		}
		var v34 = v10;
		var v35 = v9;
		if v11 {
			let v36 = signature_[22u].x;
			v34 = v36;
			v35 = v6;
		}
		let v37 = state_[v34];
		if (v35 < v37.x) {
			let v38 = signature_[15u].z;
			let v39 = v38 * 4u + v35;
			let v40 = neighbor_count_[v39];
			var v41 = f32();
			var v42 = f32();
			var v43 = f32();
			var v44 = f32();
			var v45 = false;
			var v46 = true;
			if (v40 != 1073741824u) {
				let v47 = signature_[19u].x;
				let v48 = v47 + v35;
				let v49 = point_[v48];
				let v50 = bitcast<f32>(v49.x);
				let v51 = bitcast<f32>(v49.y);
				let v52 = bitcast<f32>(v49.z);
				let v53 = signature_[22u].z;
				let v54 = v53 + v35;
				let v55 = motion_[v54];
				let v56 = signature_[20u].x;
				let v57 = (signature_[20u].y == 0u);
				let v58 = (!v57);
				var v59 = true;
				if (!select(v57, true, (v55.w < 3221225472u))) {
					let v60 = signature_[23u].z;
					let v61 = v60 * 4u + v35;
					compression_[v61] = 0u;
					v59 = false;
				}
				var v62 = 0f;
				if v59 {
					let v63 = signature_[10u].x;
					let v64 = v63 + ((v55.w >> 24u) & 15u) * 6u;
					var v65 = f32();
					var v66 = true;
					if (materials_[v64 + 4u].x != 0u) {
						let v67 = signature_[19u].z;
						let v68 = v67 + v35;
						let v69 = grain_[v68];
						let v70 = signature_[23u].x;
						let v71 = v70 * 2u + v35;
						density_state_[v71] = vec2u(1065353216u, 0u);
						v65 = (-f32((((v69.w >> 8u) & 255u) + 1u)));
						v66 = false;
					}
					var v72 = v65;
					if v66 {
						let v73 = bitcast<f32>(signature_[0u].z);
						let v74 = (v73 * 4.6f);
						let v75 = (1f / v74);
						let v76 = select((v40 & 1073741823u), 0u, (v40 == 4294967295u));
						let v77 = signature_[15u].x;
						let v78 = v77 + v35;
						let v79 = neighbors_[v78 * 4u];
						let v80 = neighbors_[v78 * 4u + 1u];
						let v81 = neighbors_[v78 * 4u + 2u];
						let v82 = neighbors_[v78 * 4u + 3u];
						let v83 = signature_[16u].z;
						let v84 = (v83 > 2097152u);
						var v85 = 0u;
						if v84 {
							let v86 = v77 + u32(i32(((v83 << 2u) * ((signature_[16u].x + 5u) / 6u))) >> 2u);
							let v87 = v86 * 4u + v35;
							let v88 = neighbors_[v87];
							v85 = v88;
						}
						var v89 = 0u;
						var v90 = 0f;
						if (v76 != 0u) {
							let v91 = (((signature_[16u].x + 5u) / 6u) << 2u);
							let v92 = ((v76 + 4294967295u) / 6u);
							let v93 = (v92 + 1u);
							let v94 = v77 * 4u + v35;
							var v95 = v82;
							var v96 = v81;
							var v97 = v80;
							var v98 = v79;
							var v99 = 0u;
							var v100 = 1u;
							var v101 = v85;
							var v102 = 0f;
							var v103 = f32();
							loop {
								let v104 = v95;
								let v105 = v96;
								let v106 = v97;
								let v107 = v98;
								let v108 = v99;
								let v109 = v100;
								let v110 = v101;
								let v111 = v102;
								let v112 = (v107 & 2097151u);
								let v113 = (rotate_in(v106, v107, 11u) & 2097151u);
								let v114 = (v106 >> 10u);
								let v115 = (v105 & 2097151u);
								let v116 = (rotate_in(v104, v105, 11u) & 2097151u);
								let v117 = (v104 >> 10u);
								var v118 = v117;
								var v119 = v116;
								var v120 = v115;
								var v121 = v114;
								var v122 = v113;
								var v123 = v112;
								if (v110 != 0u) {
									v118 = (((v110 << 1u) & 31457280u) | v117);
									v119 = (((v110 << 5u) & 31457280u) | v116);
									v120 = (((v110 << 9u) & 31457280u) | v115);
									v121 = (((v110 << 13u) & 31457280u) | v114);
									v122 = (((v110 << 17u) & 31457280u) | v113);
									v123 = (((v110 << 21u) & 31457280u) | v112);
								}
								let v124 = (v108 + 6u);
								var v125 = v104;
								var v126 = v105;
								var v127 = v106;
								var v128 = v107;
								var v129 = v110;
								if (v124 < v76) {
									let v130 = v78 + (v109 * v83);
									let v131 = neighbors_[v130 * 4u];
									let v132 = neighbors_[v130 * 4u + 1u];
									let v133 = neighbors_[v130 * 4u + 2u];
									let v134 = neighbors_[v130 * 4u + 3u];
									var v135 = 0u;
									if v84 {
										let v136 = v94 + ((v109 + v91) * v83);
										let v137 = neighbors_[v136];
										v135 = v137;
									}
									v125 = v134;
									v126 = v133;
									v127 = v132;
									v128 = v131;
									v129 = v135;
								}
								let v138 = v47 + v123;
								let v139 = point_[v138];
								let v140 = (bitcast<f32>(v139.x) - v50);
								let v141 = (bitcast<f32>(v139.y) - v51);
								let v142 = (bitcast<f32>(v139.z) - v52);
								let v143 = min(max((1f - (v75 * sqrt((((v140 * v140) + (v141 * v141)) + (v142 * v142))))), 0f), 1f);
								let v144 = (0.5f - v143);
								let v145 = ((v144 * ((v144 * ((v144 * ((v144 * ((v144 * ((v144 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
								let v146 = v53 + v123;
								let v147 = motion_[v146];
								let v148 = v63 + ((v147.w >> 24u) & 15u) * 6u;
								let v149 = v47 + v122;
								let v150 = point_[v149];
								let v151 = (bitcast<f32>(v150.x) - v50);
								let v152 = (bitcast<f32>(v150.y) - v51);
								let v153 = (bitcast<f32>(v150.z) - v52);
								let v154 = min(max((1f - (v75 * sqrt((((v151 * v151) + (v152 * v152)) + (v153 * v153))))), 0f), 1f);
								let v155 = (0.5f - v154);
								let v156 = ((v155 * ((v155 * ((v155 * ((v155 * ((v155 * ((v155 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
								let v157 = v53 + v122;
								let v158 = motion_[v157];
								let v159 = v63 + ((v158.w >> 24u) & 15u) * 6u;
								let v160 = ((v111 + (bitcast<f32>(materials_[v148].x) * ((v143 * (v143 * v143)) * ((v144 * v145) + 1.4623327f)))) + (bitcast<f32>(materials_[v159].x) * ((v154 * (v154 * v154)) * ((v155 * v156) + 1.4623327f))));
								let v161 = v47 + v121;
								let v162 = point_[v161];
								let v163 = (bitcast<f32>(v162.x) - v50);
								let v164 = (bitcast<f32>(v162.y) - v51);
								let v165 = (bitcast<f32>(v162.z) - v52);
								let v166 = min(max((1f - (v75 * sqrt((((v163 * v163) + (v164 * v164)) + (v165 * v165))))), 0f), 1f);
								let v167 = (0.5f - v166);
								let v168 = ((v167 * ((v167 * ((v167 * ((v167 * ((v167 * ((v167 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
								let v169 = v53 + v121;
								let v170 = motion_[v169];
								let v171 = v63 + ((v170.w >> 24u) & 15u) * 6u;
								let v172 = v47 + v120;
								let v173 = point_[v172];
								let v174 = (bitcast<f32>(v173.x) - v50);
								let v175 = (bitcast<f32>(v173.y) - v51);
								let v176 = (bitcast<f32>(v173.z) - v52);
								let v177 = min(max((1f - (v75 * sqrt((((v174 * v174) + (v175 * v175)) + (v176 * v176))))), 0f), 1f);
								let v178 = (0.5f - v177);
								let v179 = ((v178 * ((v178 * ((v178 * ((v178 * ((v178 * ((v178 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
								let v180 = v53 + v120;
								let v181 = motion_[v180];
								let v182 = v63 + ((v181.w >> 24u) & 15u) * 6u;
								let v183 = ((v160 + (bitcast<f32>(materials_[v171].x) * ((v166 * (v166 * v166)) * ((v167 * v168) + 1.4623327f)))) + (bitcast<f32>(materials_[v182].x) * ((v177 * (v177 * v177)) * ((v178 * v179) + 1.4623327f))));
								let v184 = v47 + v119;
								let v185 = point_[v184];
								let v186 = (bitcast<f32>(v185.x) - v50);
								let v187 = (bitcast<f32>(v185.y) - v51);
								let v188 = (bitcast<f32>(v185.z) - v52);
								let v189 = min(max((1f - (v75 * sqrt((((v186 * v186) + (v187 * v187)) + (v188 * v188))))), 0f), 1f);
								let v190 = (0.5f - v189);
								let v191 = ((v190 * ((v190 * ((v190 * ((v190 * ((v190 * ((v190 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
								let v192 = v53 + v119;
								let v193 = motion_[v192];
								let v194 = v63 + ((v193.w >> 24u) & 15u) * 6u;
								let v195 = v47 + v118;
								let v196 = point_[v195];
								let v197 = (bitcast<f32>(v196.x) - v50);
								let v198 = (bitcast<f32>(v196.y) - v51);
								let v199 = (bitcast<f32>(v196.z) - v52);
								let v200 = min(max((1f - (v75 * sqrt((((v197 * v197) + (v198 * v198)) + (v199 * v199))))), 0f), 1f);
								let v201 = (0.5f - v200);
								let v202 = ((v201 * ((v201 * ((v201 * ((v201 * ((v201 * ((v201 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
								let v203 = v53 + v118;
								let v204 = motion_[v203];
								let v205 = v63 + ((v204.w >> 24u) & 15u) * 6u;
								let v206 = ((v183 + (bitcast<f32>(materials_[v194].x) * ((v189 * (v189 * v189)) * ((v190 * v191) + 1.4623327f)))) + (bitcast<f32>(materials_[v205].x) * ((v200 * (v200 * v200)) * ((v201 * v202) + 1.4623327f))));
								if (v109 == v93) {
									v103 = v206;
									break;
								}
								else {
									v95 = v125;
									v96 = v126;
									v97 = v127;
									v98 = v128;
									v99 = v124;
									v100 = (v109 + 1u);
									v101 = v129;
									v102 = v206;
									continue;
								}
							}
							v89 = ((v92 * 6u) + 6u);
							v90 = v103;
						}
						let v207 = (signature_[2u].z == 0u);
						let v208 = select(0.415091f, 0.27670762f, v207);
						let v209 = (v208 * (v90 + ((1f - f32((v89 - v76))) * 0.9999999f)));
						let v210 = min((select(0.125f, 0.045454547f, v207) * f32(v76)), 1f);
						let v211 = (v73 * 3.2f);
						var v212 = 0u;
						if (signature_[8u].z != 0u) {
							let v213 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
							let v214 = bitcast<f32>(signature_[6u].z);
							let v215 = bitcast<f32>(signature_[6u].w);
							let v216 = bitcast<f32>(signature_[7u].x);
							let v217 = (((v214 * v214) + (v215 * v215)) + (v216 * v216));
							var v218 = f32();
							var v219 = f32();
							var v220 = f32();
							var v221 = f32();
							var v222 = f32();
							var v223 = f32();
							var v224 = f32();
							var v225 = f32();
							var v226 = f32();
							var v227 = true;
							if (!((abs(v213) * v217) < 1e-20f)) {
								let v228 = sqrt(v217);
								let v229 = (v228 * (-v213));
								let v230 = (1f / v228);
								let v231 = (v214 * v230);
								let v232 = (v215 * v230);
								let v233 = (v216 * v230);
								let v234 = (abs(v229) < 0.03f);
								var v235 = f32();
								var v236 = true;
								if (!v234) {
									v235 = sin(v229);
									v236 = false;
								}
								var v237 = v235;
								if v236 {
									v237 = (v229 * (1f - ((v229 * v229) / 6f)));
								}
								let v238 = select((1f - cos(v229)), (v229 * (v237 * 0.5f)), v234);
								let v239 = bitcast<f32>(signature_[2u].w);
								let v240 = bitcast<f32>(signature_[3u].x);
								let v241 = bitcast<f32>(signature_[3u].y);
								let v242 = ((v232 * v241) - (v233 * v240));
								let v243 = ((v233 * v239) - (v231 * v241));
								let v244 = ((v231 * v240) - (v232 * v239));
								let v245 = bitcast<f32>(signature_[3u].z);
								let v246 = bitcast<f32>(signature_[3u].w);
								let v247 = bitcast<f32>(signature_[4u].x);
								let v248 = ((v232 * v247) - (v233 * v246));
								let v249 = ((v233 * v245) - (v231 * v247));
								let v250 = ((v231 * v246) - (v232 * v245));
								let v251 = bitcast<f32>(signature_[4u].y);
								let v252 = bitcast<f32>(signature_[4u].z);
								let v253 = bitcast<f32>(signature_[4u].w);
								let v254 = ((v232 * v253) - (v233 * v252));
								let v255 = ((v233 * v251) - (v231 * v253));
								let v256 = ((v231 * v252) - (v232 * v251));
								v218 = ((v253 + (v237 * v256)) + (v238 * ((v231 * v255) - (v232 * v254))));
								v219 = ((v252 + (v237 * v255)) + (v238 * ((v233 * v254) - (v231 * v256))));
								v220 = ((v251 + (v237 * v254)) + (v238 * ((v232 * v256) - (v233 * v255))));
								v221 = ((v247 + (v237 * v250)) + (v238 * ((v231 * v249) - (v232 * v248))));
								v222 = ((v246 + (v237 * v249)) + (v238 * ((v233 * v248) - (v231 * v250))));
								v223 = ((v245 + (v237 * v248)) + (v238 * ((v232 * v250) - (v233 * v249))));
								v224 = ((v239 + (v237 * v242)) + (v238 * ((v232 * v244) - (v233 * v243))));
								v225 = ((v240 + (v237 * v243)) + (v238 * ((v233 * v242) - (v231 * v244))));
								v226 = ((v241 + (v237 * v244)) + (v238 * ((v231 * v243) - (v232 * v242))));
								v227 = false;
							}
							var v257 = v226;
							var v258 = v225;
							var v259 = v224;
							var v260 = v223;
							var v261 = v222;
							var v262 = v221;
							var v263 = v220;
							var v264 = v219;
							var v265 = v218;
							if v227 {
								v257 = bitcast<f32>(signature_[3u].y);
								v258 = bitcast<f32>(signature_[3u].x);
								v259 = bitcast<f32>(signature_[2u].w);
								v260 = bitcast<f32>(signature_[3u].z);
								v261 = bitcast<f32>(signature_[3u].w);
								v262 = bitcast<f32>(signature_[4u].x);
								v263 = bitcast<f32>(signature_[4u].y);
								v264 = bitcast<f32>(signature_[4u].z);
								v265 = bitcast<f32>(signature_[4u].w);
							}
							let v266 = (v50 - (bitcast<f32>(signature_[5u].x) - (v213 * bitcast<f32>(signature_[5u].w))));
							let v267 = (v51 - (bitcast<f32>(signature_[5u].y) - (v213 * bitcast<f32>(signature_[6u].x))));
							let v268 = (v52 - (bitcast<f32>(signature_[5u].z) - (v213 * bitcast<f32>(signature_[6u].y))));
							let v269 = (((v259 * v266) + (v258 * v267)) + (v257 * v268));
							let v270 = (((v260 * v266) + (v261 * v267)) + (v262 * v268));
							let v271 = (((v263 * v266) + (v264 * v267)) + (v265 * v268));
							let v272 = (bitcast<f32>(signature_[7u].y) - v211);
							let v273 = (bitcast<f32>(signature_[7u].z) - v211);
							let v274 = (bitcast<f32>(signature_[7u].w) - v211);
							var v275 = 0u;
							if (max(max((abs(v269) - v272), (abs(v270) - v273)), (abs(v271) - v274)) > 0f) {
								let v276 = ((((select(0u, 2u, (v270 > v273)) | u32((v270 < (-v273)))) << 2u) | (select(0u, 2u, (v269 > v272)) | u32((v269 < (-v272))))) | ((select(0u, 2u, (v271 > v274)) | u32((v271 < (-v274)))) << 4u));
								v275 = v276;
							}
							v212 = v275;
						}
						var v277 = 0u;
						var v278 = 0u;
						var v279 = 0u;
						if v58 {
							let v280 = v56 * 2u + v35;
							let v281 = signature_[20u].z;
							let v282 = v281 + v35 * 2u;
							let v283 = nearby_[v280];
							v277 = v283.x;
							v278 = v83;
							v279 = v282;
						}
						var v284 = false;
						var v285 = v209;
						if ((v277 | v212) != 0u) {
							var v286 = 0u;
							if (v212 != 0u) {
								let v287 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
								let v288 = bitcast<f32>(signature_[6u].z);
								let v289 = bitcast<f32>(signature_[6u].w);
								let v290 = bitcast<f32>(signature_[7u].x);
								let v291 = (((v288 * v288) + (v289 * v289)) + (v290 * v290));
								var v292 = f32();
								var v293 = f32();
								var v294 = f32();
								var v295 = f32();
								var v296 = f32();
								var v297 = f32();
								var v298 = f32();
								var v299 = f32();
								var v300 = f32();
								var v301 = true;
								if (!((abs(v287) * v291) < 1e-20f)) {
									let v302 = sqrt(v291);
									let v303 = (v302 * (-v287));
									let v304 = (1f / v302);
									let v305 = (v288 * v304);
									let v306 = (v289 * v304);
									let v307 = (v290 * v304);
									let v308 = (abs(v303) < 0.03f);
									var v309 = f32();
									var v310 = true;
									if (!v308) {
										v309 = sin(v303);
										v310 = false;
									}
									var v311 = v309;
									if v310 {
										v311 = (v303 * (1f - ((v303 * v303) / 6f)));
									}
									let v312 = select((1f - cos(v303)), (v303 * (v311 * 0.5f)), v308);
									let v313 = bitcast<f32>(signature_[2u].w);
									let v314 = bitcast<f32>(signature_[3u].x);
									let v315 = bitcast<f32>(signature_[3u].y);
									let v316 = ((v306 * v315) - (v307 * v314));
									let v317 = ((v307 * v313) - (v305 * v315));
									let v318 = ((v305 * v314) - (v306 * v313));
									let v319 = bitcast<f32>(signature_[3u].z);
									let v320 = bitcast<f32>(signature_[3u].w);
									let v321 = bitcast<f32>(signature_[4u].x);
									let v322 = ((v306 * v321) - (v307 * v320));
									let v323 = ((v307 * v319) - (v305 * v321));
									let v324 = ((v305 * v320) - (v306 * v319));
									let v325 = bitcast<f32>(signature_[4u].y);
									let v326 = bitcast<f32>(signature_[4u].z);
									let v327 = bitcast<f32>(signature_[4u].w);
									let v328 = ((v306 * v327) - (v307 * v326));
									let v329 = ((v307 * v325) - (v305 * v327));
									let v330 = ((v305 * v326) - (v306 * v325));
									v292 = ((v327 + (v311 * v330)) + (v312 * ((v305 * v329) - (v306 * v328))));
									v293 = ((v326 + (v311 * v329)) + (v312 * ((v307 * v328) - (v305 * v330))));
									v294 = ((v325 + (v311 * v328)) + (v312 * ((v306 * v330) - (v307 * v329))));
									v295 = ((v321 + (v311 * v324)) + (v312 * ((v305 * v323) - (v306 * v322))));
									v296 = ((v320 + (v311 * v323)) + (v312 * ((v307 * v322) - (v305 * v324))));
									v297 = ((v319 + (v311 * v322)) + (v312 * ((v306 * v324) - (v307 * v323))));
									v298 = ((v313 + (v311 * v316)) + (v312 * ((v306 * v318) - (v307 * v317))));
									v299 = ((v314 + (v311 * v317)) + (v312 * ((v307 * v316) - (v305 * v318))));
									v300 = ((v315 + (v311 * v318)) + (v312 * ((v305 * v317) - (v306 * v316))));
									v301 = false;
								}
								var v331 = v300;
								var v332 = v299;
								var v333 = v298;
								var v334 = v297;
								var v335 = v296;
								var v336 = v295;
								var v337 = v294;
								var v338 = v293;
								var v339 = v292;
								if v301 {
									v331 = bitcast<f32>(signature_[3u].y);
									v332 = bitcast<f32>(signature_[3u].x);
									v333 = bitcast<f32>(signature_[2u].w);
									v334 = bitcast<f32>(signature_[3u].z);
									v335 = bitcast<f32>(signature_[3u].w);
									v336 = bitcast<f32>(signature_[4u].x);
									v337 = bitcast<f32>(signature_[4u].y);
									v338 = bitcast<f32>(signature_[4u].z);
									v339 = bitcast<f32>(signature_[4u].w);
								}
								let v340 = (v50 - (bitcast<f32>(signature_[5u].x) - (v287 * bitcast<f32>(signature_[5u].w))));
								let v341 = (v51 - (bitcast<f32>(signature_[5u].y) - (v287 * bitcast<f32>(signature_[6u].x))));
								let v342 = (v52 - (bitcast<f32>(signature_[5u].z) - (v287 * bitcast<f32>(signature_[6u].y))));
								let v343 = (((v333 * v340) + (v332 * v341)) + (v331 * v342));
								let v344 = (((v334 * v340) + (v335 * v341)) + (v336 * v342));
								let v345 = (((v337 * v340) + (v338 * v341)) + (v339 * v342));
								let v346 = bitcast<f32>(signature_[7u].y);
								let v347 = bitcast<f32>(signature_[7u].z);
								let v348 = bitcast<f32>(signature_[7u].w);
								var v349 = v212;
								var v350 = 0u;
								var v351 = u32();
								loop {
									let v352 = v349;
									let v353 = v350;
									let v354 = countTrailingZeros(v352);
									let v355 = select(0f, 1f, (v354 < 2u));
									let v356 = select(0f, 1f, ((v354 & 30u) == 2u));
									let v357 = select(0f, 1f, (v354 > 3u));
									let v358 = ((v354 & 1u) == 0u);
									let v359 = select((-v357), v357, v358);
									let v360 = select((-v356), v356, v358);
									let v361 = select((-v355), v355, v358);
									let v362 = (((v348 * v357) + ((v346 * v355) + (v347 * v356))) + ((v345 * v359) + ((v343 * v361) + (v344 * v360))));
									let v363 = ((v337 * v359) + ((v333 * v361) + (v334 * v360)));
									let v364 = ((v338 * v359) + ((v332 * v361) + (v335 * v360)));
									let v365 = ((v339 * v359) + ((v331 * v361) + (v336 * v360)));
									var v366 = 0u;
									if (v353 != 0u) {
										var v367 = v353;
										var v368 = u32();
										loop {
											let v369 = v367;
											let v370 = (v369 + 4294967295u);
											let v371 = v370 * 2u;
											let v372 = stack[v371 * 4u + 106u];
											var v373 = v369;
											var v374 = true;
											if (bitcast<f32>(v372) > v362) {
												if (v369 < 5u) {
													let v375 = v369 * 2u;
													let v376 = stack[v371 * 4u + 103u];
													let v377 = stack[v371 * 4u + 104u];
													let v378 = stack[v371 * 4u + 105u];
													let v379 = stack[v371 * 4u + 106u];
													let v380 = stack[v371 * 4u + 107u];
													let v381 = stack[v371 * 4u + 108u];
													let v382 = stack[v371 * 4u + 109u];
													let v383 = stack[v371 * 4u + 110u];
													stack[v375 * 4u + 103u] = v376;
													stack[v375 * 4u + 104u] = v377;
													stack[v375 * 4u + 105u] = v378;
													stack[v375 * 4u + 106u] = v379;
													stack[v375 * 4u + 107u] = v380;
													stack[v375 * 4u + 108u] = v381;
													stack[v375 * 4u + 109u] = v382;
													stack[v375 * 4u + 110u] = v383;
												}
												v373 = 0u;
												v374 = (v370 == 0u);
											}
											if v374 {
												v368 = v373;
												break;
											}
											else {
												v367 = v370;
												continue;
											}
										}
										v366 = v368;
									}
									if (v366 < 5u) {
										let v384 = v366 * 2u;
										stack[v384 * 4u + 103u] = bitcast<u32>(v363);
										stack[v384 * 4u + 104u] = bitcast<u32>(v364);
										stack[v384 * 4u + 105u] = bitcast<u32>(v365);
										stack[v384 * 4u + 106u] = bitcast<u32>(v362);
										stack[v384 * 4u + 107u] = 1065353216u;
										stack[v384 * 4u + 108u] = 4294967295u;
										stack[v384 * 4u + 109u] = 0u;
										stack[v384 * 4u + 110u] = 2137108966u;
									}
									let v385 = (min(v353, 4u) + 1u);
									let v386 = ((v352 + 4294967295u) & v352);
									if (v386 == 0u) {
										v351 = v385;
										break;
									}
									else {
										v349 = v386;
										v350 = v385;
										continue;
									}
								}
								v286 = v351;
							}
							var v387 = v286;
							if (v277 != 0u) {
								let v388 = (v277 != 1u);
								let v389 = signature_[13u].x;
								var v390 = 0u;
								var v391 = v286;
								var v392 = u32();
								loop {
									let v393 = v390;
									let v394 = v391;
									let v395 = v279 + (v393 * v278) * 2u;
									let v396 = contacts_[v395];
									let v397 = bitcast<f32>(v396.x);
									let v398 = bitcast<f32>(v396.y);
									let v399 = bitcast<f32>(v396.z);
									let v400 = bitcast<f32>(v396.w);
									let v401 = contacts_[v395 + 1u];
									let v402 = bitcast<f32>(v401.x);
									let v403 = bitcast<f32>(v401.y);
									let v404 = bitcast<f32>(v401.z);
									let v405 = (v401.w & 4095u);
									var v406 = 0f;
									if v388 {
										let v407 = v389 + v405 * 27u;
										let v408 = colliders_[v407 + 26u];
										v406 = ((bitcast<f32>(v408.y) + bitcast<f32>(v408.z)) + bitcast<f32>(v408.w));
									}
									let v409 = (v401.w >> 12u);
									let v410 = (((v402 * v402) + (v403 * v403)) + (v404 * v404));
									let v411 = (v410 > 0f);
									let v412 = (((v397 * v402) + (v398 * v403)) + (v399 * v404));
									let v413 = ((v412 < 0f) & ((v412 * v412) > (v410 * 0.85f)));
									let v414 = select(3e+38f, v406, (v406 > 0f));
									var v415 = 0u;
									if (v394 != 0u) {
										var v416 = v394;
										var v417 = u32();
										loop {
											let v418 = v416;
											let v419 = (v418 + 4294967295u);
											let v420 = v419 * 2u;
											let v421 = stack[v420 * 4u + 106u];
											var v422 = v418;
											var v423 = true;
											if (bitcast<f32>(v421) > v400) {
												if (v418 < 5u) {
													let v424 = v418 * 2u;
													let v425 = stack[v420 * 4u + 103u];
													let v426 = stack[v420 * 4u + 104u];
													let v427 = stack[v420 * 4u + 105u];
													let v428 = stack[v420 * 4u + 106u];
													let v429 = stack[v420 * 4u + 107u];
													let v430 = stack[v420 * 4u + 108u];
													let v431 = stack[v420 * 4u + 109u];
													let v432 = stack[v420 * 4u + 110u];
													stack[v424 * 4u + 103u] = v425;
													stack[v424 * 4u + 104u] = v426;
													stack[v424 * 4u + 105u] = v427;
													stack[v424 * 4u + 106u] = v428;
													stack[v424 * 4u + 107u] = v429;
													stack[v424 * 4u + 108u] = v430;
													stack[v424 * 4u + 109u] = v431;
													stack[v424 * 4u + 110u] = v432;
												}
												v422 = 0u;
												v423 = (v419 == 0u);
											}
											if v423 {
												v417 = v422;
												break;
											}
											else {
												v416 = v419;
												continue;
											}
										}
										v415 = v417;
									}
									if (v415 < 5u) {
										let v433 = v415 * 2u;
										stack[v433 * 4u + 103u] = bitcast<u32>(v397);
										stack[v433 * 4u + 104u] = bitcast<u32>(v398);
										stack[v433 * 4u + 105u] = bitcast<u32>(v399);
										stack[v433 * 4u + 106u] = bitcast<u32>(v400);
										stack[v433 * 4u + 107u] = 1065353216u;
										stack[v433 * 4u + 108u] = v405;
										stack[v433 * 4u + 109u] = ((select(0u, 1048576u, v411) | v409) | select(0u, 2097152u, v413));
										stack[v433 * 4u + 110u] = bitcast<u32>(v414);
									}
									let v434 = (min(v394, 4u) + 1u);
									let v435 = (v393 + 1u);
									if (v435 == v277) {
										v392 = v434;
										break;
									}
									else {
										v390 = v435;
										v391 = v434;
										continue;
									}
								}
								v387 = v392;
							}
							stack[102u] = v387;
							let v436 = (v387 > 1u);
							let v437 = ((v277 != 0u) & v436);
							if v437 {
								var v438 = 0u;
								loop {
									let v439 = v438;
									let v440 = v439 * 2u;
									let v441 = stack[v440 * 4u + 106u];
									stack[v439 * 4u] = bitcast<u32>(bitcast<f32>(v441));
									let v442 = stack[v440 * 4u + 103u];
									let v443 = stack[v440 * 4u + 104u];
									let v444 = stack[v440 * 4u + 105u];
									stack[v439 * 4u + 1u] = v442;
									stack[v439 * 4u + 2u] = v443;
									stack[v439 * 4u + 3u] = v444;
									let v445 = (v439 + 1u);
									if (v445 == v387) {
										break;
									}
									else {
										v438 = v445;
										continue;
									}
								}
								let v446 = stack[0u];
								let v447 = bitcast<f32>(v446);
								var v448 = 0u;
								loop {
									let v449 = v448;
									let v450 = stack[v449 * 4u];
									let v451 = stack[v449 * 4u + 1u];
									let v452 = bitcast<f32>(v451);
									let v453 = stack[v449 * 4u + 2u];
									let v454 = bitcast<f32>(v453);
									let v455 = stack[v449 * 4u + 3u];
									let v456 = bitcast<f32>(v455);
									var v457 = v456;
									var v458 = v454;
									var v459 = v452;
									var v460 = bitcast<f32>(v450);
									var v461 = 0u;
									var v462 = f32();
									var v463 = f32();
									var v464 = f32();
									var v465 = f32();
									loop {
										let v466 = v457;
										let v467 = v458;
										let v468 = v459;
										let v469 = v460;
										let v470 = v461;
										let v471 = stack[v470 * 4u + 1u];
										let v472 = bitcast<f32>(v471);
										let v473 = stack[v470 * 4u + 2u];
										let v474 = bitcast<f32>(v473);
										let v475 = stack[v470 * 4u + 3u];
										let v476 = bitcast<f32>(v475);
										let v477 = min(max((((((v452 * v472) + (v454 * v474)) + (v456 * v476)) + (-0.42f)) * 16.666666f), 0f), 1f);
										var v478 = v469;
										var v479 = v468;
										var v480 = v467;
										var v481 = v466;
										if (!((v470 == v449) | (v477 == 0f))) {
											let v482 = stack[v470 * 4u];
											let v483 = bitcast<f32>(v482);
											let v484 = (max((v447 * (1f - (((v468 * v472) + (v467 * v474)) + (v466 * v476)))), 0f) + 1e-09f);
											let v485 = min(max(((((v469 - v483) * 0.5f) / v484) + 0.5f), 0f), 1f);
											let v486 = (v477 * v485);
											let v487 = (v468 + ((v472 - v468) * v486));
											let v488 = (v467 + ((v474 - v467) * v486));
											let v489 = (v466 + ((v476 - v466) * v486));
											let v490 = inverseSqrt((((v489 * v489) + ((v487 * v487) + (v488 * v488))) + 1e-30f));
											v478 = (v469 + (v486 * ((v483 - v469) - (v484 * (1f - v485)))));
											v479 = (v490 * v487);
											v480 = (v490 * v488);
											v481 = (v490 * v489);
										}
										let v491 = (v470 + 1u);
										if (v491 == v387) {
											v462 = v478;
											v463 = v479;
											v464 = v480;
											v465 = v481;
											break;
										}
										else {
											v457 = v481;
											v458 = v480;
											v459 = v479;
											v460 = v478;
											v461 = v491;
											continue;
										}
									}
									let v492 = v449 * 2u;
									stack[v492 * 4u + 106u] = bitcast<u32>(v462);
									stack[v492 * 4u + 103u] = bitcast<u32>(v463);
									stack[v492 * 4u + 104u] = bitcast<u32>(v464);
									stack[v492 * 4u + 105u] = bitcast<u32>(v465);
									let v493 = (v449 + 1u);
									if (v493 == v387) {
										break;
									}
									else {
										v448 = v493;
										continue;
									}
								}
							}
							if v436 {
								var v494 = 1u;
								loop {
									let v495 = v494;
									let v496 = v495 * 2u;
									let v497 = stack[v496 * 4u + 107u];
									let v498 = stack[v496 * 4u + 103u];
									let v499 = bitcast<f32>(v498);
									let v500 = stack[v496 * 4u + 104u];
									let v501 = bitcast<f32>(v500);
									let v502 = stack[v496 * 4u + 105u];
									let v503 = bitcast<f32>(v502);
									var v504 = bitcast<f32>(v497);
									var v505 = 0u;
									var v506 = f32();
									loop {
										let v507 = v504;
										let v508 = v505;
										let v509 = v508 * 2u;
										let v510 = stack[v509 * 4u + 103u];
										let v511 = stack[v509 * 4u + 104u];
										let v512 = stack[v509 * 4u + 105u];
										let v513 = (v507 * (1f - min(max((((((v499 * bitcast<f32>(v510)) + (v501 * bitcast<f32>(v511))) + (v503 * bitcast<f32>(v512))) + (-0.42f)) * 16.666666f), 0f), 1f)));
										let v514 = (v508 + 1u);
										if (v514 == v495) {
											v506 = v513;
											break;
										}
										else {
											v504 = v513;
											v505 = v514;
											continue;
										}
									}
									stack[v496 * 4u + 107u] = bitcast<u32>(v506);
									let v515 = (v495 + 1u);
									if (v515 == v387) {
										break;
									}
									else {
										v494 = v515;
										continue;
									}
								}
							}
							var v516 = false;
							if v437 {
								let v517 = (v73 * 2.4f);
								let v518 = stack[109u];
								let v519 = ((v518 & 2097152u) != 0u);
								var v520 = 1u;
								var v521 = false;
								var v522 = bool();
								loop {
									let v523 = v520;
									let v524 = v521;
									let v525 = v523 * 2u;
									let v526 = stack[v525 * 4u + 103u];
									let v527 = bitcast<f32>(v526);
									let v528 = stack[v525 * 4u + 104u];
									let v529 = bitcast<f32>(v528);
									let v530 = stack[v525 * 4u + 105u];
									let v531 = bitcast<f32>(v530);
									let v532 = stack[v525 * 4u + 109u];
									let v533 = ((v532 & 2097152u) == 0u);
									let v534 = stack[v525 * 4u + 108u];
									let v535 = (v534 == 4294967295u);
									let v536 = ((v532 & 1048576u) != 0u);
									var v537 = 0u;
									var v538 = v524;
									var v539 = bool();
									loop {
										let v540 = v537;
										let v541 = v538;
										let v542 = v540 * 2u;
										let v543 = stack[v542 * 4u + 103u];
										let v544 = stack[v542 * 4u + 104u];
										let v545 = stack[v542 * 4u + 105u];
										let v546 = (((v527 * bitcast<f32>(v543)) + (v529 * bitcast<f32>(v544))) + (v531 * bitcast<f32>(v545)));
										var v547 = true;
										if (v546 <= (-0.999f)) {
											let v548 = stack[v525 * 4u + 106u];
											let v549 = stack[v542 * 4u + 106u];
											v547 = (!((bitcast<f32>(v548) + bitcast<f32>(v549)) > v517));
										}
										var v550 = true;
										if v533 {
											let v551 = stack[v542 * 4u + 109u];
											v550 = select(v519, true, ((v551 & 2097152u) != 0u));
										}
										let v552 = stack[v542 * 4u + 108u];
										var v553 = false;
										if (!((v534 == v552) & v550)) {
											let v554 = ((v546 >= 0.999f) & (v535 | (v552 == 4294967295u)));
											var v555 = (!v554);
											if (!select(v536, true, v554)) {
												let v556 = stack[v542 * 4u + 109u];
												v555 = select(((abs(v546) > 0.01f) & v547), true, ((v556 & 1048576u) != 0u));
											}
											v553 = v555;
										}
										let v557 = (v541 | v553);
										let v558 = (v540 + 1u);
										if (v558 == v523) {
											v539 = v557;
											break;
										}
										else {
											v537 = v558;
											v538 = v557;
											continue;
										}
									}
									let v559 = (v523 + 1u);
									if (v559 == v387) {
										v522 = v539;
										break;
									}
									else {
										v520 = v559;
										v521 = v539;
										continue;
									}
								}
								v516 = v522;
							}
							var v560 = 0f;
							if (v387 != 0u) {
								let v561 = (v73 * 6.4f);
								let v562 = (v561 * v561);
								let v563 = (signature_[13u].z != 0u);
								let v564 = ((signature_[16u].x + 5u) / 6u);
								let v565 = v77 + u32(i32(((v83 << 2u) * v564)) >> 2u);
								let v566 = v565 * 4u + v35;
								let v567 = (v564 << 2u);
								let v568 = signature_[21u].x;
								let v569 = v568 + v83;
								let v570 = v77 * 4u + v35;
								var v571 = 1u;
								var v572 = 0f;
								var v573 = f32();
								loop {
									let v574 = v571;
									let v575 = v572;
									let v576 = countTrailingZeros(v574);
									var v577 = 1f;
									var v578 = 0f;
									var v579 = 0f;
									var v580 = 0f;
									var v581 = 0f;
									var v582 = v576;
									var v583 = 0f;
									if (v574 != 0u) {
										var v584 = v574;
										var v585 = 0f;
										var v586 = v576;
										var v587 = 0f;
										var v588 = 0f;
										var v589 = 0f;
										var v590 = 0f;
										var v591 = 1f;
										var v592 = u32();
										var v593 = f32();
										var v594 = f32();
										var v595 = f32();
										var v596 = f32();
										var v597 = f32();
										var v598 = f32();
										loop {
											let v599 = v584;
											let v600 = v585;
											let v601 = v586;
											let v602 = v587;
											let v603 = v588;
											let v604 = v589;
											let v605 = v590;
											let v606 = v591;
											let v607 = countTrailingZeros(v599);
											let v608 = v607 * 2u;
											let v609 = stack[v608 * 4u + 103u];
											let v610 = bitcast<f32>(v609);
											let v611 = stack[v608 * 4u + 104u];
											let v612 = bitcast<f32>(v611);
											let v613 = stack[v608 * 4u + 105u];
											let v614 = bitcast<f32>(v613);
											let v615 = stack[v608 * 4u + 106u];
											let v616 = stack[v608 * 4u + 107u];
											let v617 = bitcast<f32>(v616);
											let v618 = stack[v608 * 4u + 108u];
											let v619 = stack[v608 * 4u + 110u];
											let v620 = bitcast<f32>(v619);
											let v621 = max(bitcast<f32>(v615), 0f);
											let v622 = (1u << v607);
											var v623 = v621;
											var v624 = v606;
											if (v622 != v574) {
												var v625 = (v622 ^ v574);
												var v626 = v621;
												var v627 = v606;
												var v628 = f32();
												var v629 = f32();
												loop {
													let v630 = v625;
													let v631 = v626;
													let v632 = v627;
													let v633 = countTrailingZeros(v630);
													let v634 = v633 * 2u;
													let v635 = stack[v634 * 4u + 103u];
													let v636 = stack[v634 * 4u + 104u];
													let v637 = stack[v634 * 4u + 105u];
													let v638 = stack[v634 * 4u + 106u];
													let v639 = max((-(((v610 * bitcast<f32>(v635)) + (v612 * bitcast<f32>(v636))) + (v614 * bitcast<f32>(v637)))), 0f);
													let v640 = (v631 + (max(bitcast<f32>(v638), 0f) * v639));
													let v641 = select(v632, (v632 * (v639 + 1f)), (v633 > v607));
													let v642 = ((v630 + 4294967295u) & v630);
													if (v642 == 0u) {
														v628 = v640;
														v629 = v641;
														break;
													}
													else {
														v625 = v642;
														v626 = v640;
														v627 = v641;
														continue;
													}
												}
												v623 = v628;
												v624 = v629;
											}
											let v643 = (v617 * v624);
											let v644 = (v623 * 4f);
											let v645 = (v605 + (v621 * v644));
											let v646 = (v604 + (v610 * v644));
											let v647 = (v603 + (v612 * v644));
											let v648 = (v602 + (v614 * v644));
											var v649 = true;
											if (v599 != v574) {
												let v650 = v601 * 2u;
												let v651 = stack[v650 * 4u + 110u];
												let v652 = bitcast<f32>(v651);
												var v653 = bool();
												var v654 = true;
												if (v620 == v652) {
													let v655 = stack[v650 * 4u + 108u];
													var v656 = bool();
													var v657 = true;
													if (v618 != v655) {
														v656 = (v618 < v655);
														v657 = false;
													}
													var v658 = v656;
													if v657 {
														let v659 = stack[v650 * 4u + 103u];
														let v660 = stack[v650 * 4u + 104u];
														let v661 = stack[v650 * 4u + 105u];
														v658 = (((((v610 - bitcast<f32>(v659)) * 0.31f) - (v612 - bitcast<f32>(v660))) + ((v614 - bitcast<f32>(v661)) * 0.57f)) > 0f);
													}
													v653 = v658;
													v654 = false;
												}
												var v662 = v653;
												if v654 {
													v662 = (v620 < v652);
												}
												v649 = v662;
											}
											var v663 = v601;
											var v664 = v600;
											if v649 {
												v663 = v607;
												v664 = v644;
											}
											let v665 = ((v599 + 4294967295u) & v599);
											if (v665 == 0u) {
												v592 = v663;
												v593 = v664;
												v594 = v643;
												v595 = v645;
												v596 = v646;
												v597 = v647;
												v598 = v648;
												break;
											}
											else {
												v584 = v665;
												v585 = v664;
												v586 = v663;
												v587 = v648;
												v588 = v647;
												v589 = v646;
												v590 = v645;
												v591 = v643;
												continue;
											}
										}
										v577 = v594;
										v578 = v595;
										v579 = v596;
										v580 = v597;
										v581 = v598;
										v582 = v592;
										v583 = v593;
									}
									var v666 = v575;
									if ((v577 > 0.01f) & (v578 < v562)) {
										let v667 = v582 * 2u;
										let v668 = stack[v667 * 4u + 103u];
										let v669 = bitcast<f32>(v668);
										let v670 = stack[v667 * 4u + 104u];
										let v671 = bitcast<f32>(v670);
										let v672 = stack[v667 * 4u + 105u];
										let v673 = bitcast<f32>(v672);
										let v674 = stack[v667 * 4u + 106u];
										let v675 = bitcast<f32>(v674);
										var v676 = u32();
										var v677 = f32();
										var v678 = true;
										if v563 {
											let v679 = stack[v667 * 4u + 109u];
											let v680 = ((v679 & 2097152u) == 0u);
											let v681 = (!v680);
											let v682 = select(2f, 0.87f, v680);
											let v683 = neighbor_count_[v39];
											let v684 = select((v683 & 1073741823u), 0u, (v683 == 4294967295u));
											let v685 = neighbors_[v78 * 4u];
											let v686 = neighbors_[v78 * 4u + 1u];
											let v687 = neighbors_[v78 * 4u + 2u];
											let v688 = neighbors_[v78 * 4u + 3u];
											var v689 = 0u;
											if v84 {
												let v690 = neighbors_[v566];
												v689 = v690;
											}
											var v691 = 0u;
											var v692 = 0u;
											var v693 = 0f;
											if (v684 != 0u) {
												let v694 = ((v684 + 4294967295u) / 6u);
												let v695 = (v694 + 1u);
												var v696 = v687;
												var v697 = v686;
												var v698 = v685;
												var v699 = v688;
												var v700 = 0u;
												var v701 = 1u;
												var v702 = v689;
												var v703 = 0u;
												var v704 = 0f;
												var v705 = u32();
												var v706 = f32();
												loop {
													let v707 = v696;
													let v708 = v697;
													let v709 = v698;
													let v710 = v699;
													let v711 = v700;
													let v712 = v701;
													let v713 = v702;
													let v714 = v703;
													let v715 = v704;
													let v716 = (v709 & 2097151u);
													let v717 = (rotate_in(v708, v709, 11u) & 2097151u);
													let v718 = (v708 >> 10u);
													let v719 = (v707 & 2097151u);
													let v720 = (rotate_in(v710, v707, 11u) & 2097151u);
													let v721 = (v710 >> 10u);
													var v722 = v716;
													var v723 = v717;
													var v724 = v718;
													var v725 = v719;
													var v726 = v720;
													var v727 = v721;
													if (v713 != 0u) {
														v722 = (((v713 << 21u) & 31457280u) | v716);
														v723 = (((v713 << 17u) & 31457280u) | v717);
														v724 = (((v713 << 13u) & 31457280u) | v718);
														v725 = (((v713 << 9u) & 31457280u) | v719);
														v726 = (((v713 << 5u) & 31457280u) | v720);
														v727 = (((v713 << 1u) & 31457280u) | v721);
													}
													let v728 = (v711 + 6u);
													var v729 = v707;
													var v730 = v708;
													var v731 = v709;
													var v732 = v710;
													var v733 = v713;
													if (v728 < v684) {
														let v734 = v78 + (v712 * v83);
														let v735 = neighbors_[v734 * 4u];
														let v736 = neighbors_[v734 * 4u + 1u];
														let v737 = neighbors_[v734 * 4u + 2u];
														let v738 = neighbors_[v734 * 4u + 3u];
														var v739 = 0u;
														if v84 {
															let v740 = v570 + ((v712 + v567) * v83);
															let v741 = neighbors_[v740];
															v739 = v741;
														}
														v729 = v737;
														v730 = v736;
														v731 = v735;
														v732 = v738;
														v733 = v739;
													}
													let v742 = v47 + v722;
													let v743 = point_[v742];
													let v744 = (bitcast<f32>(v743.x) - v50);
													let v745 = (bitcast<f32>(v743.y) - v51);
													let v746 = (bitcast<f32>(v743.z) - v52);
													let v747 = v568 + v722;
													let v748 = nearest_walls_[v747];
													let v749 = bitcast<f32>(v748.x);
													let v750 = bitcast<f32>(v748.y);
													let v751 = bitcast<f32>(v748.z);
													let v752 = bitcast<f32>(v748.w);
													let v753 = (((v669 * v744) + (v671 * v745)) + (v673 * v746));
													let v754 = select(0f, 1f, ((((v669 * v749) + (v671 * v750)) + (v673 * v751)) > v682));
													let v755 = max(v754, select(0f, 1f, ((((v749 * v749) + (v750 * v750)) + (v751 * v751)) < 0.5f)));
													var v756 = v714;
													if (v755 < 1f) {
														stack[v714] = v722;
														v756 = (v714 + 1u);
													}
													let v757 = (v752 - (v675 + v753));
													let v758 = max((1f - (v75 * sqrt(max(((v578 + (((v744 * (v579 + v744)) + (v745 * (v580 + v745))) + (v746 * (v581 + v746)))) + (v583 * max(v757, (v757 * v754)))), 0f)))), 0f);
													let v759 = min(v758, 1f);
													let v760 = (0.5f - v759);
													let v761 = ((v760 * ((v760 * ((v760 * ((v760 * ((v760 * ((v760 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
													let v762 = v53 + v722;
													let v763 = motion_[v762];
													let v764 = v63 + ((v763.w >> 24u) & 15u) * 6u;
													let v765 = (v715 + (((v759 * (v759 * v759)) * ((v760 * v761) + 1.4623327f)) * (v755 * bitcast<f32>(materials_[v764].x))));
													let v766 = v47 + v723;
													let v767 = point_[v766];
													let v768 = (bitcast<f32>(v767.x) - v50);
													let v769 = (bitcast<f32>(v767.y) - v51);
													let v770 = (bitcast<f32>(v767.z) - v52);
													let v771 = v568 + v723;
													let v772 = nearest_walls_[v771];
													let v773 = bitcast<f32>(v772.x);
													let v774 = bitcast<f32>(v772.y);
													let v775 = bitcast<f32>(v772.z);
													let v776 = bitcast<f32>(v772.w);
													let v777 = (((v669 * v768) + (v671 * v769)) + (v673 * v770));
													let v778 = select(0f, 1f, ((((v669 * v773) + (v671 * v774)) + (v673 * v775)) > v682));
													let v779 = max(v778, select(0f, 1f, ((((v773 * v773) + (v774 * v774)) + (v775 * v775)) < 0.5f)));
													var v780 = v756;
													if (v779 < 1f) {
														stack[v756] = v723;
														v780 = (v756 + 1u);
													}
													let v781 = (v776 - (v675 + v777));
													let v782 = max((1f - (v75 * sqrt(max(((v578 + (((v768 * (v579 + v768)) + (v769 * (v580 + v769))) + (v770 * (v581 + v770)))) + (v583 * max(v781, (v781 * v778)))), 0f)))), 0f);
													let v783 = min(v782, 1f);
													let v784 = (0.5f - v783);
													let v785 = ((v784 * ((v784 * ((v784 * ((v784 * ((v784 * ((v784 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
													let v786 = v53 + v723;
													let v787 = motion_[v786];
													let v788 = v63 + ((v787.w >> 24u) & 15u) * 6u;
													let v789 = (v765 + (((v783 * (v783 * v783)) * ((v784 * v785) + 1.4623327f)) * (v779 * bitcast<f32>(materials_[v788].x))));
													let v790 = v47 + v724;
													let v791 = point_[v790];
													let v792 = (bitcast<f32>(v791.x) - v50);
													let v793 = (bitcast<f32>(v791.y) - v51);
													let v794 = (bitcast<f32>(v791.z) - v52);
													let v795 = v568 + v724;
													let v796 = nearest_walls_[v795];
													let v797 = bitcast<f32>(v796.x);
													let v798 = bitcast<f32>(v796.y);
													let v799 = bitcast<f32>(v796.z);
													let v800 = bitcast<f32>(v796.w);
													let v801 = (((v669 * v792) + (v671 * v793)) + (v673 * v794));
													let v802 = select(0f, 1f, ((((v669 * v797) + (v671 * v798)) + (v673 * v799)) > v682));
													let v803 = max(v802, select(0f, 1f, ((((v797 * v797) + (v798 * v798)) + (v799 * v799)) < 0.5f)));
													var v804 = v780;
													if (v803 < 1f) {
														stack[v780] = v724;
														v804 = (v780 + 1u);
													}
													let v805 = (v800 - (v675 + v801));
													let v806 = max((1f - (v75 * sqrt(max(((v578 + (((v792 * (v579 + v792)) + (v793 * (v580 + v793))) + (v794 * (v581 + v794)))) + (v583 * max(v805, (v805 * v802)))), 0f)))), 0f);
													let v807 = min(v806, 1f);
													let v808 = (0.5f - v807);
													let v809 = ((v808 * ((v808 * ((v808 * ((v808 * ((v808 * ((v808 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
													let v810 = v53 + v724;
													let v811 = motion_[v810];
													let v812 = v63 + ((v811.w >> 24u) & 15u) * 6u;
													let v813 = (v789 + (((v807 * (v807 * v807)) * ((v808 * v809) + 1.4623327f)) * (v803 * bitcast<f32>(materials_[v812].x))));
													let v814 = v47 + v725;
													let v815 = point_[v814];
													let v816 = (bitcast<f32>(v815.x) - v50);
													let v817 = (bitcast<f32>(v815.y) - v51);
													let v818 = (bitcast<f32>(v815.z) - v52);
													let v819 = v568 + v725;
													let v820 = nearest_walls_[v819];
													let v821 = bitcast<f32>(v820.x);
													let v822 = bitcast<f32>(v820.y);
													let v823 = bitcast<f32>(v820.z);
													let v824 = bitcast<f32>(v820.w);
													let v825 = (((v669 * v816) + (v671 * v817)) + (v673 * v818));
													let v826 = select(0f, 1f, ((((v669 * v821) + (v671 * v822)) + (v673 * v823)) > v682));
													let v827 = max(v826, select(0f, 1f, ((((v821 * v821) + (v822 * v822)) + (v823 * v823)) < 0.5f)));
													var v828 = v804;
													if (v827 < 1f) {
														stack[v804] = v725;
														v828 = (v804 + 1u);
													}
													let v829 = (v824 - (v675 + v825));
													let v830 = max((1f - (v75 * sqrt(max(((v578 + (((v816 * (v579 + v816)) + (v817 * (v580 + v817))) + (v818 * (v581 + v818)))) + (v583 * max(v829, (v829 * v826)))), 0f)))), 0f);
													let v831 = min(v830, 1f);
													let v832 = (0.5f - v831);
													let v833 = ((v832 * ((v832 * ((v832 * ((v832 * ((v832 * ((v832 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
													let v834 = v53 + v725;
													let v835 = motion_[v834];
													let v836 = v63 + ((v835.w >> 24u) & 15u) * 6u;
													let v837 = (v813 + (((v831 * (v831 * v831)) * ((v832 * v833) + 1.4623327f)) * (v827 * bitcast<f32>(materials_[v836].x))));
													let v838 = v47 + v726;
													let v839 = point_[v838];
													let v840 = (bitcast<f32>(v839.x) - v50);
													let v841 = (bitcast<f32>(v839.y) - v51);
													let v842 = (bitcast<f32>(v839.z) - v52);
													let v843 = v568 + v726;
													let v844 = nearest_walls_[v843];
													let v845 = bitcast<f32>(v844.x);
													let v846 = bitcast<f32>(v844.y);
													let v847 = bitcast<f32>(v844.z);
													let v848 = bitcast<f32>(v844.w);
													let v849 = (((v669 * v840) + (v671 * v841)) + (v673 * v842));
													let v850 = select(0f, 1f, ((((v669 * v845) + (v671 * v846)) + (v673 * v847)) > v682));
													let v851 = max(v850, select(0f, 1f, ((((v845 * v845) + (v846 * v846)) + (v847 * v847)) < 0.5f)));
													var v852 = v828;
													if (v851 < 1f) {
														stack[v828] = v726;
														v852 = (v828 + 1u);
													}
													let v853 = (v848 - (v675 + v849));
													let v854 = max((1f - (v75 * sqrt(max(((v578 + (((v840 * (v579 + v840)) + (v841 * (v580 + v841))) + (v842 * (v581 + v842)))) + (v583 * max(v853, (v853 * v850)))), 0f)))), 0f);
													let v855 = min(v854, 1f);
													let v856 = (0.5f - v855);
													let v857 = ((v856 * ((v856 * ((v856 * ((v856 * ((v856 * ((v856 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
													let v858 = v53 + v726;
													let v859 = motion_[v858];
													let v860 = v63 + ((v859.w >> 24u) & 15u) * 6u;
													let v861 = (v837 + (((v855 * (v855 * v855)) * ((v856 * v857) + 1.4623327f)) * (v851 * bitcast<f32>(materials_[v860].x))));
													let v862 = v47 + v727;
													let v863 = point_[v862];
													let v864 = (bitcast<f32>(v863.x) - v50);
													let v865 = (bitcast<f32>(v863.y) - v51);
													let v866 = (bitcast<f32>(v863.z) - v52);
													let v867 = v568 + v727;
													let v868 = nearest_walls_[v867];
													let v869 = bitcast<f32>(v868.x);
													let v870 = bitcast<f32>(v868.y);
													let v871 = bitcast<f32>(v868.z);
													let v872 = bitcast<f32>(v868.w);
													let v873 = (((v669 * v864) + (v671 * v865)) + (v673 * v866));
													let v874 = select(0f, 1f, ((((v669 * v869) + (v671 * v870)) + (v673 * v871)) > v682));
													let v875 = max(v874, select(0f, 1f, ((((v869 * v869) + (v870 * v870)) + (v871 * v871)) < 0.5f)));
													var v876 = v852;
													if (v875 < 1f) {
														stack[v852] = v727;
														v876 = (v852 + 1u);
													}
													let v877 = (v872 - (v675 + v873));
													let v878 = max((1f - (v75 * sqrt(max(((v578 + (((v864 * (v579 + v864)) + (v865 * (v580 + v865))) + (v866 * (v581 + v866)))) + (v583 * max(v877, (v877 * v874)))), 0f)))), 0f);
													let v879 = min(v878, 1f);
													let v880 = (0.5f - v879);
													let v881 = ((v880 * ((v880 * ((v880 * ((v880 * ((v880 * ((v880 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
													let v882 = v53 + v727;
													let v883 = motion_[v882];
													let v884 = v63 + ((v883.w >> 24u) & 15u) * 6u;
													let v885 = (v861 + (((v879 * (v879 * v879)) * ((v880 * v881) + 1.4623327f)) * (v875 * bitcast<f32>(materials_[v884].x))));
													if (v712 == v695) {
														v705 = v876;
														v706 = v885;
														break;
													}
													else {
														v696 = v729;
														v697 = v730;
														v698 = v731;
														v699 = v732;
														v700 = v728;
														v701 = (v712 + 1u);
														v702 = v733;
														v703 = v876;
														v704 = v885;
														continue;
													}
												}
												v691 = ((v694 * 6u) + 6u);
												v692 = v705;
												v693 = v706;
											}
											let v886 = (v691 - v684);
											var v887 = v693;
											if (v692 != 0u) {
												let v888 = (v574 == 1u);
												var v889 = 0u;
												var v890 = v693;
												var v891 = f32();
												loop {
													let v892 = v889;
													let v893 = v890;
													let v894 = stack[v892];
													let v895 = v47 + v894;
													let v896 = point_[v895];
													let v897 = (bitcast<f32>(v896.x) - v50);
													let v898 = (bitcast<f32>(v896.y) - v51);
													let v899 = (bitcast<f32>(v896.z) - v52);
													let v900 = v568 + v894;
													let v901 = nearest_walls_[v900];
													let v902 = bitcast<f32>(v901.x);
													let v903 = bitcast<f32>(v901.y);
													let v904 = bitcast<f32>(v901.z);
													let v905 = bitcast<f32>(v901.w);
													let v906 = v569 + v894;
													let v907 = nearest_walls_[v906];
													let v908 = bitcast<f32>(v907.x);
													let v909 = bitcast<f32>(v907.y);
													let v910 = bitcast<f32>(v907.z);
													let v911 = bitcast<f32>(v907.w);
													let v912 = (((v669 * v902) + (v671 * v903)) + (v673 * v904));
													var v913 = v912;
													if v681 {
														v913 = max(v912, select((-1f), 1f, (((((v902 * v902) + (v903 * v903)) + (v904 * v904)) + (-1.01f)) > 0f)));
													}
													let v914 = (v905 - (v675 + (((v669 * v897) + (v671 * v898)) + (v673 * v899))));
													let v915 = (((v669 * v908) + (v671 * v909)) + (v673 * v910));
													var v916 = v915;
													if v681 {
														v916 = max(v915, select((-1f), 1f, (((((v908 * v908) + (v909 * v909)) + (v910 * v910)) + (-1.01f)) > 0f)));
													}
													let v917 = max(v913, v916);
													let v918 = select(0f, 1f, ((v917 + (-0.48f)) > 0f));
													let v919 = (v914 + (((v911 - v905) * select(0f, 1f, (v917 > v913))) * v918));
													let v920 = max(v919, (v918 * v919));
													var v921 = v893;
													var v922 = 0f;
													if v888 {
														let v923 = (min(max(((v913 + (-0.42f)) * 16.666666f), 0f), 1f) * select(0f, 1f, (v920 > v914)));
														var v924 = v893;
														if (v923 > 0f) {
															let v925 = min(max((1f - (v75 * sqrt(max(((v578 + (((v897 * (v579 + v897)) + (v898 * (v580 + v898))) + (v899 * (v581 + v899)))) + (v583 * v914)), 0f)))), 0f), 1f);
															let v926 = (0.5f - v925);
															let v927 = ((v926 * ((v926 * ((v926 * ((v926 * ((v926 * ((v926 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
															let v928 = v53 + v894;
															let v929 = motion_[v928];
															let v930 = v63 + ((v929.w >> 24u) & 15u) * 6u;
															v924 = (v893 + (((v925 * (v925 * v925)) * ((v926 * v927) + 1.4623327f)) * (v923 * bitcast<f32>(materials_[v930].x))));
														}
														v921 = v924;
														v922 = v923;
													}
													let v931 = min(max((1f - (v75 * sqrt(max(((v578 + (((v897 * (v579 + v897)) + (v898 * (v580 + v898))) + (v899 * (v581 + v899)))) + (v583 * v920)), 0f)))), 0f), 1f);
													let v932 = (0.5f - v931);
													let v933 = ((v932 * ((v932 * ((v932 * ((v932 * ((v932 * ((v932 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
													let v934 = v53 + v894;
													let v935 = motion_[v934];
													let v936 = v63 + ((v935.w >> 24u) & 15u) * 6u;
													let v937 = (v921 + (((v931 * (v931 * v931)) * ((v932 * v933) + 1.4623327f)) * ((1f - v922) * bitcast<f32>(materials_[v936].x))));
													let v938 = (v892 + 1u);
													if (v938 == v692) {
														v891 = v937;
														break;
													}
													else {
														v889 = v938;
														v890 = v937;
														continue;
													}
												}
												v887 = v891;
											}
											v676 = v886;
											v677 = v887;
											v678 = false;
										}
										var v939 = v676;
										var v940 = v677;
										if v678 {
											let v941 = neighbor_count_[v39];
											let v942 = select((v941 & 1073741823u), 0u, (v941 == 4294967295u));
											let v943 = neighbors_[v78 * 4u];
											let v944 = neighbors_[v78 * 4u + 1u];
											let v945 = neighbors_[v78 * 4u + 2u];
											let v946 = neighbors_[v78 * 4u + 3u];
											var v947 = 0u;
											if v84 {
												let v948 = neighbors_[v566];
												v947 = v948;
											}
											var v949 = 0u;
											var v950 = 0f;
											if (v942 != 0u) {
												let v951 = ((v942 + 4294967295u) / 6u);
												let v952 = (v951 + 1u);
												var v953 = v946;
												var v954 = v945;
												var v955 = v944;
												var v956 = v943;
												var v957 = 0u;
												var v958 = 1u;
												var v959 = v947;
												var v960 = 0f;
												var v961 = f32();
												loop {
													let v962 = v953;
													let v963 = v954;
													let v964 = v955;
													let v965 = v956;
													let v966 = v957;
													let v967 = v958;
													let v968 = v959;
													let v969 = v960;
													let v970 = (v965 & 2097151u);
													let v971 = (rotate_in(v964, v965, 11u) & 2097151u);
													let v972 = (v964 >> 10u);
													let v973 = (v963 & 2097151u);
													let v974 = (rotate_in(v962, v963, 11u) & 2097151u);
													let v975 = (v962 >> 10u);
													var v976 = v975;
													var v977 = v974;
													var v978 = v973;
													var v979 = v972;
													var v980 = v971;
													var v981 = v970;
													if (v968 != 0u) {
														v976 = (((v968 << 1u) & 31457280u) | v975);
														v977 = (((v968 << 5u) & 31457280u) | v974);
														v978 = (((v968 << 9u) & 31457280u) | v973);
														v979 = (((v968 << 13u) & 31457280u) | v972);
														v980 = (((v968 << 17u) & 31457280u) | v971);
														v981 = (((v968 << 21u) & 31457280u) | v970);
													}
													let v982 = (v966 + 6u);
													var v983 = v962;
													var v984 = v963;
													var v985 = v964;
													var v986 = v965;
													var v987 = v968;
													if (v982 < v942) {
														let v988 = v78 + (v967 * v83);
														let v989 = neighbors_[v988 * 4u];
														let v990 = neighbors_[v988 * 4u + 1u];
														let v991 = neighbors_[v988 * 4u + 2u];
														let v992 = neighbors_[v988 * 4u + 3u];
														var v993 = 0u;
														if v84 {
															let v994 = v570 + ((v967 + v567) * v83);
															let v995 = neighbors_[v994];
															v993 = v995;
														}
														v983 = v992;
														v984 = v991;
														v985 = v990;
														v986 = v989;
														v987 = v993;
													}
													let v996 = v47 + v981;
													let v997 = point_[v996];
													let v998 = (bitcast<f32>(v997.x) - v50);
													let v999 = (bitcast<f32>(v997.y) - v51);
													let v1000 = (bitcast<f32>(v997.z) - v52);
													let v1001 = min(max((1f - (v75 * sqrt(max((v578 + (((v998 * (v579 + v998)) + (v999 * (v580 + v999))) + (v1000 * (v581 + v1000)))), 0f)))), 0f), 1f);
													let v1002 = (0.5f - v1001);
													let v1003 = ((v1002 * ((v1002 * ((v1002 * ((v1002 * ((v1002 * ((v1002 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
													let v1004 = v53 + v981;
													let v1005 = motion_[v1004];
													let v1006 = v63 + ((v1005.w >> 24u) & 15u) * 6u;
													let v1007 = v47 + v980;
													let v1008 = point_[v1007];
													let v1009 = (bitcast<f32>(v1008.x) - v50);
													let v1010 = (bitcast<f32>(v1008.y) - v51);
													let v1011 = (bitcast<f32>(v1008.z) - v52);
													let v1012 = min(max((1f - (v75 * sqrt(max((v578 + (((v1009 * (v579 + v1009)) + (v1010 * (v580 + v1010))) + (v1011 * (v581 + v1011)))), 0f)))), 0f), 1f);
													let v1013 = (0.5f - v1012);
													let v1014 = ((v1013 * ((v1013 * ((v1013 * ((v1013 * ((v1013 * ((v1013 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
													let v1015 = v53 + v980;
													let v1016 = motion_[v1015];
													let v1017 = v63 + ((v1016.w >> 24u) & 15u) * 6u;
													let v1018 = ((v969 + (bitcast<f32>(materials_[v1006].x) * ((v1001 * (v1001 * v1001)) * ((v1002 * v1003) + 1.4623327f)))) + (bitcast<f32>(materials_[v1017].x) * ((v1012 * (v1012 * v1012)) * ((v1013 * v1014) + 1.4623327f))));
													let v1019 = v47 + v979;
													let v1020 = point_[v1019];
													let v1021 = (bitcast<f32>(v1020.x) - v50);
													let v1022 = (bitcast<f32>(v1020.y) - v51);
													let v1023 = (bitcast<f32>(v1020.z) - v52);
													let v1024 = min(max((1f - (v75 * sqrt(max((v578 + (((v1021 * (v579 + v1021)) + (v1022 * (v580 + v1022))) + (v1023 * (v581 + v1023)))), 0f)))), 0f), 1f);
													let v1025 = (0.5f - v1024);
													let v1026 = ((v1025 * ((v1025 * ((v1025 * ((v1025 * ((v1025 * ((v1025 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
													let v1027 = v53 + v979;
													let v1028 = motion_[v1027];
													let v1029 = v63 + ((v1028.w >> 24u) & 15u) * 6u;
													let v1030 = v47 + v978;
													let v1031 = point_[v1030];
													let v1032 = (bitcast<f32>(v1031.x) - v50);
													let v1033 = (bitcast<f32>(v1031.y) - v51);
													let v1034 = (bitcast<f32>(v1031.z) - v52);
													let v1035 = min(max((1f - (v75 * sqrt(max((v578 + (((v1032 * (v579 + v1032)) + (v1033 * (v580 + v1033))) + (v1034 * (v581 + v1034)))), 0f)))), 0f), 1f);
													let v1036 = (0.5f - v1035);
													let v1037 = ((v1036 * ((v1036 * ((v1036 * ((v1036 * ((v1036 * ((v1036 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
													let v1038 = v53 + v978;
													let v1039 = motion_[v1038];
													let v1040 = v63 + ((v1039.w >> 24u) & 15u) * 6u;
													let v1041 = ((v1018 + (bitcast<f32>(materials_[v1029].x) * ((v1024 * (v1024 * v1024)) * ((v1025 * v1026) + 1.4623327f)))) + (bitcast<f32>(materials_[v1040].x) * ((v1035 * (v1035 * v1035)) * ((v1036 * v1037) + 1.4623327f))));
													let v1042 = v47 + v977;
													let v1043 = point_[v1042];
													let v1044 = (bitcast<f32>(v1043.x) - v50);
													let v1045 = (bitcast<f32>(v1043.y) - v51);
													let v1046 = (bitcast<f32>(v1043.z) - v52);
													let v1047 = min(max((1f - (v75 * sqrt(max((v578 + (((v1044 * (v579 + v1044)) + (v1045 * (v580 + v1045))) + (v1046 * (v581 + v1046)))), 0f)))), 0f), 1f);
													let v1048 = (0.5f - v1047);
													let v1049 = ((v1048 * ((v1048 * ((v1048 * ((v1048 * ((v1048 * ((v1048 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
													let v1050 = v53 + v977;
													let v1051 = motion_[v1050];
													let v1052 = v63 + ((v1051.w >> 24u) & 15u) * 6u;
													let v1053 = v47 + v976;
													let v1054 = point_[v1053];
													let v1055 = (bitcast<f32>(v1054.x) - v50);
													let v1056 = (bitcast<f32>(v1054.y) - v51);
													let v1057 = (bitcast<f32>(v1054.z) - v52);
													let v1058 = min(max((1f - (v75 * sqrt(max((v578 + (((v1055 * (v579 + v1055)) + (v1056 * (v580 + v1056))) + (v1057 * (v581 + v1057)))), 0f)))), 0f), 1f);
													let v1059 = (0.5f - v1058);
													let v1060 = ((v1059 * ((v1059 * ((v1059 * ((v1059 * ((v1059 * ((v1059 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
													let v1061 = v53 + v976;
													let v1062 = motion_[v1061];
													let v1063 = v63 + ((v1062.w >> 24u) & 15u) * 6u;
													let v1064 = ((v1041 + (bitcast<f32>(materials_[v1052].x) * ((v1047 * (v1047 * v1047)) * ((v1048 * v1049) + 1.4623327f)))) + (bitcast<f32>(materials_[v1063].x) * ((v1058 * (v1058 * v1058)) * ((v1059 * v1060) + 1.4623327f))));
													if (v967 == v952) {
														v961 = v1064;
														break;
													}
													else {
														v953 = v983;
														v954 = v984;
														v955 = v985;
														v956 = v986;
														v957 = v982;
														v958 = (v967 + 1u);
														v959 = v987;
														v960 = v1064;
														continue;
													}
												}
												v949 = ((v951 * 6u) + 6u);
												v950 = v961;
											}
											v939 = (v949 - v942);
											v940 = v950;
										}
										let v1065 = max((1f - (sqrt(v578) / v74)), 0f);
										let v1066 = (0.5f - v1065);
										let v1067 = ((v1066 * ((v1066 * ((v1066 * ((v1066 * ((v1066 * ((v1066 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
										v666 = (v575 + (v577 * (v940 + (((v1065 * (v1065 * v1065)) * ((v1066 * v1067) + 1.4623327f)) * (1f - f32(v939))))));
									}
									let v1068 = (v574 + 1u);
									if ((v1068 >> v387) != 0u) {
										v573 = v666;
										break;
									}
									else {
										v571 = v1068;
										v572 = v666;
										continue;
									}
								}
								v560 = v573;
							}
							let v1069 = (v209 + (v208 * v560));
							var v1070 = v1069;
							if ((v55.w & 268435456u) != 0u) {
								var v1071 = 0u;
								var v1072 = 0u;
								var v1073 = 0u;
								if v58 {
									let v1074 = v56 * 2u + v35;
									let v1075 = signature_[20u].z;
									let v1076 = v1075 + v35 * 2u;
									let v1077 = nearby_[v1074];
									v1071 = v1077.x;
									v1072 = v83;
									v1073 = v1076;
								}
								let v1078 = neighbor_count_[v39];
								let v1079 = (v1078 & 1073741823u);
								var v1080 = v1069;
								if ((v1078 != 4294967295u) & (v1079 != 0u)) {
									let v1081 = (((signature_[16u].x + 5u) / 6u) << 2u);
									let v1082 = signature_[20u].z;
									let v1083 = (v1071 != 0u);
									let v1084 = v77 * 4u + v35;
									var v1085 = 0u;
									var v1086 = 0u;
									var v1087 = 0u;
									var v1088 = 0u;
									var v1089 = 0u;
									var v1090 = 0u;
									var v1091 = 0u;
									var v1092 = v1069;
									var v1093 = f32();
									loop {
										let v1094 = v1085;
										let v1095 = v1086;
										let v1096 = v1087;
										let v1097 = v1088;
										let v1098 = v1089;
										let v1099 = v1090;
										let v1100 = v1091;
										let v1101 = v1092;
										let v1102 = (v1100 / 6u);
										var v1103 = v1099;
										var v1104 = v1098;
										var v1105 = v1097;
										var v1106 = v1096;
										var v1107 = v1095;
										var v1108 = v1094;
										if ((v1102 * 4294967290u) == (0u - v1100)) {
											let v1109 = v78 + (v1102 * v83);
											let v1110 = neighbors_[v1109 * 4u];
											let v1111 = neighbors_[v1109 * 4u + 1u];
											let v1112 = neighbors_[v1109 * 4u + 2u];
											let v1113 = neighbors_[v1109 * 4u + 3u];
											var v1114 = 0u;
											if v84 {
												let v1115 = v1084 + ((v1102 + v1081) * v83);
												let v1116 = neighbors_[v1115];
												v1114 = v1116;
											}
											let v1117 = (v1110 & 2097151u);
											let v1118 = (rotate_in(v1111, v1110, 11u) & 2097151u);
											let v1119 = (v1111 >> 10u);
											let v1120 = (v1112 & 2097151u);
											let v1121 = (rotate_in(v1113, v1112, 11u) & 2097151u);
											let v1122 = (v1113 >> 10u);
											var v1123 = v1117;
											var v1124 = v1118;
											var v1125 = v1119;
											var v1126 = v1120;
											var v1127 = v1121;
											var v1128 = v1122;
											if (v1114 != 0u) {
												v1123 = (((v1114 << 21u) & 31457280u) | v1117);
												v1124 = (((v1114 << 17u) & 31457280u) | v1118);
												v1125 = (((v1114 << 13u) & 31457280u) | v1119);
												v1126 = (((v1114 << 9u) & 31457280u) | v1120);
												v1127 = (((v1114 << 5u) & 31457280u) | v1121);
												v1128 = (((v1114 << 1u) & 31457280u) | v1122);
											}
											v1103 = v1123;
											v1104 = v1124;
											v1105 = v1125;
											v1106 = v1126;
											v1107 = v1127;
											v1108 = v1128;
										}
										let v1129 = v47 + v1103;
										let v1130 = point_[v1129];
										let v1131 = (bitcast<f32>(v1130.x) - v50);
										let v1132 = (bitcast<f32>(v1130.y) - v51);
										let v1133 = (bitcast<f32>(v1130.z) - v52);
										var v1134 = 0u;
										var v1135 = 0u;
										var v1136 = 0u;
										if v58 {
											let v1137 = v56 * 2u + v1103;
											let v1138 = v1082 + v1103 * 2u;
											let v1139 = nearby_[v1137];
											v1134 = v1139.x;
											v1135 = v83;
											v1136 = v1138;
										}
										var v1140 = 1f;
										if v1083 {
											let v1141 = (v1134 != 0u);
											var v1142 = 0u;
											var v1143 = 1f;
											var v1144 = f32();
											loop {
												let v1145 = v1142;
												let v1146 = v1143;
												let v1147 = v1073 + (v1145 * v1072) * 2u;
												let v1148 = contacts_[v1147];
												let v1149 = bitcast<f32>(v1148.x);
												let v1150 = bitcast<f32>(v1148.y);
												let v1151 = bitcast<f32>(v1148.z);
												let v1152 = bitcast<f32>(v1148.w);
												let v1153 = contacts_[v1147 + 1u];
												var v1154 = v1146;
												if v1141 {
													var v1155 = 0u;
													var v1156 = v1146;
													var v1157 = f32();
													loop {
														let v1158 = v1155;
														let v1159 = v1156;
														let v1160 = v1136 + (v1158 * v1135) * 2u;
														let v1161 = contacts_[v1160];
														let v1162 = bitcast<f32>(v1161.x);
														let v1163 = bitcast<f32>(v1161.y);
														let v1164 = bitcast<f32>(v1161.z);
														let v1165 = bitcast<f32>(v1161.w);
														var v1166 = v1159;
														if ((!(((v1152 + v1165) + (((v1131 * (v1149 - v1162)) + (v1132 * (v1150 - v1163))) + (v1133 * (v1151 - v1164)))) >= 0f)) & (!(min(v1152, v1165) <= 0f))) {
															let v1167 = (((v1149 * v1162) + (v1150 * v1163)) + (v1151 * v1164));
															let v1168 = contacts_[v1160 + 1u];
															v1166 = select(v1159, v1167, ((((v1168.w ^ v1153.w) & 4095u) == 0u) & (v1167 < v1159)));
														}
														let v1169 = (v1158 + 1u);
														if (v1169 == v1134) {
															v1157 = v1166;
															break;
														}
														else {
															v1155 = v1169;
															v1156 = v1166;
															continue;
														}
													}
													v1154 = v1157;
												}
												let v1170 = (v1145 + 1u);
												if (v1170 == v1071) {
													v1144 = v1154;
													break;
												}
												else {
													v1142 = v1170;
													v1143 = v1154;
													continue;
												}
											}
											v1140 = v1144;
										}
										var v1171 = v1101;
										if (!(v1140 >= (-0.05f))) {
											let v1172 = min(max((((-0.05f) - v1140) * 1.6666667f), 0f), 1f);
											let v1173 = max((1f - (sqrt((((v1131 * v1131) + (v1132 * v1132)) + (v1133 * v1133))) / v74)), 0f);
											let v1174 = (0.5f - v1173);
											let v1175 = ((v1174 * ((v1174 * ((v1174 * ((v1174 * ((v1174 * ((v1174 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
											let v1176 = v53 + v1103;
											let v1177 = motion_[v1176];
											let v1178 = v63 + ((v1177.w >> 24u) & 15u) * 6u;
											let v1179 = (v1101 + (v208 * ((((v1173 * (v1173 * v1173)) * ((v1174 * v1175) + 1.4623327f)) * ((v1172 * v1172) * (-(3f - (v1172 * 2f))))) * bitcast<f32>(materials_[v1178].x))));
											v1171 = v1179;
										}
										let v1180 = (v1100 + 1u);
										if (v1180 == v1079) {
											v1093 = v1171;
											break;
										}
										else {
											v1085 = v35;
											v1086 = v1108;
											v1087 = v1107;
											v1088 = v1106;
											v1089 = v1105;
											v1090 = v1104;
											v1091 = v1180;
											v1092 = v1171;
											continue;
										}
									}
									v1080 = v1093;
								}
								v1070 = v1080;
							}
							v284 = v516;
							v285 = v1070;
						}
						let v1181 = signature_[23u].x;
						let v1182 = v1181 * 2u + v35;
						let v1183 = density_state_[v1182];
						let v1184 = bitcast<f32>(v1183.x);
						let v1185 = bitcast<f32>(v1183.y);
						let v1186 = select(select(select(0u, 2147483648u, (v285 < 0.93f)), 1073741824u, ((v55.w & 536870912u) == 0u)), 0u, v57);
						let v1187 = (v1186 | (v55.w & 1073741823u));
						if (v1187 != v55.w) {
							motion_[v54].w = v1187;
						}
						let v1188 = bitcast<f32>(signature_[18u].x);
						let v1189 = min((v1185 * v1188), 0.15f);
						let v1190 = ((v1186 & 1073741824u) == 0u);
						var v1191 = 0f;
						if (!v1190) {
							let v1192 = bitcast<f32>(signature_[1u].w);
							let v1193 = bitcast<f32>(signature_[2u].x);
							let v1194 = bitcast<f32>(signature_[2u].y);
							let v1195 = bitcast<f32>(signature_[17u].x);
							let v1196 = min(max((min((v1189 * (-1.5f)), 0.008f) - v1189), 0f), min((min(((v73 * 4e+02f) * sqrt((((v1192 * v1192) + (v1193 * v1193)) + (v1194 * v1194)))), 101f) / (v1195 * v1195)), 0.07f));
							v1191 = v1196;
						}
						let v1197 = (-v1191);
						let v1198 = max(v1189, v1197);
						let v1199 = neighbor_count_[v39];
						var v1200 = f32();
						var v1201 = true;
						if (!(v1184 == 0f)) {
							let v1202 = max((v285 - v1184), v1197);
							let v1203 = (v1184 + (v1202 - select((v1188 * v1202), v1198, (v1188 > 2f))));
							v1200 = (v1203 - ((v1203 + (-1f)) * select((bitcast<f32>(signature_[1u].x) * 3f), 0f, ((v1199 & 3221225472u) == 1073741824u))));
							v1201 = false;
						}
						var v1204 = v1200;
						if v1201 {
							v1204 = max((v285 * (1f - (v285 * v1198))), 1f);
						}
						let v1205 = min(max(v1204, max((v285 * 0.86956525f), 0.8f)), max(v285, 1f));
						let v1206 = select(v1205, max(v1205, min((v285 - (v1205 * ((max(v1198, 0f) + 0.01f) * v1205))), 1.3f)), v284);
						let v1207 = (max((v285 - v1206), v1197) / (v1206 * v1206));
						let v1208 = (v1198 + ((v1207 - v1198) * select(0.033333335f, 0.06666667f, (v1207 < min(v1198, 0f)))));
						let v1209 = select((v1208 - min(max((v1208 + 0.002f), 0f), (max((1f - v285), 0f) * 0.1f))), v1208, v1190);
						let v1210 = signature_[23u].z;
						let v1211 = v1210 * 4u + v35;
						compression_[v1211] = bitcast<u32>(max((v285 + (-1f)), 0f));
						density_state_[v1182] = vec2u(bitcast<u32>(select(v1206, 0f, (v1199 == 4294967295u))), bitcast<u32>(v1209));
						v72 = (v210 * max((v1207 + ((v1207 - v1209) * 0.25f)), v1197));
					}
					v62 = v72;
				}
				v41 = v62;
				v42 = v52;
				v43 = v51;
				v44 = v50;
				v45 = true;
				v46 = false;
			}
			var v1212 = v41;
			var v1213 = v42;
			var v1214 = v43;
			var v1215 = v44;
			var v1216 = v45;
			if v46 {
				var v1217 = f32();
				var v1218 = f32();
				var v1219 = f32();
				var v1220 = f32();
				var v1221 = v45;
				if (signature_[18u].z == 0u) {
					let v1222 = signature_[23u].x;
					let v1223 = v1222 * 2u + v35;
					let v1224 = density_state_[v1223];
					let v1225 = bitcast<f32>(v1224.x);
					let v1226 = bitcast<f32>(v1224.y);
					let v1227 = bitcast<f32>(signature_[18u].x);
					var v1228 = v1225;
					var v1229 = v1226;
					if ((!(v1227 == 1f)) & (!(v1225 == 0f))) {
						let v1230 = min((v1226 * v1227), 0.15f);
						let v1231 = ((v1225 + v1226) - v1230);
						density_state_[v1223] = vec2u(bitcast<u32>(v1231), bitcast<u32>(v1230));
						v1228 = v1231;
						v1229 = v1230;
					}
					let v1232 = signature_[23u].z;
					let v1233 = v1232 * 4u + v35;
					compression_[v1233] = bitcast<u32>(max(((v1228 + v1229) + (-1f)), 0f));
					let v1234 = signature_[19u].x;
					let v1235 = v1234 + v35;
					let v1236 = point_[v1235];
					v1217 = v1229;
					v1218 = bitcast<f32>(v1236.z);
					v1219 = bitcast<f32>(v1236.y);
					v1220 = bitcast<f32>(v1236.x);
					v1221 = true;
				}
				v1212 = v1217;
				v1213 = v1218;
				v1214 = v1219;
				v1215 = v1220;
				v1216 = v1221;
			}
			if v1216 {
				let v1237 = signature_[24u].x;
				let v1238 = v1237 + v35;
				pressure_point_[v1238] = vec4u(bitcast<u32>(v1215), bitcast<u32>(v1214), bitcast<u32>(v1213), bitcast<u32>(v1212));
			}
		}
	}
}
