@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(23) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(1) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(2) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(5) var<storage, read> state_: array<vec4u>;
@group(0) @binding(24) var<storage, read> point_: array<vec4u>;
@group(0) @binding(25) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(26) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(27) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(28) var<storage, read_write> tally_: array<u32>;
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
			let v9 = bitcast<f32>(signature_[3u].x);
			let v10 = (v9 * 2f);
			let v11 = (bitcast<f32>(signature_[14u].z) * (sqrt((9.81f / v10)) * 7f));
			let v12 = signature_[12u].z;
			let v13 = v12 + v6;
			let v14 = motion_[v13];
			let v15 = bitcast<f32>(v14.x);
			let v16 = bitcast<f32>(v14.y);
			let v17 = bitcast<f32>(v14.z);
			let v18 = signature_[11u].z;
			let v19 = v18 + ((v14.w >> 24u) & 15u) * 6u;
			var v20 = 0f;
			if (!select((materials_[v19 + 4u].w == 2u), true, (materials_[v19 + 4u].x != 0u))) {
				let v21 = signature_[12u].x;
				let v22 = v21 + v6;
				let v23 = point_[v22];
				let v24 = bitcast<f32>(v23.x);
				let v25 = bitcast<f32>(v23.y);
				let v26 = bitcast<f32>(v23.z);
				let v27 = (1f / (v10 * 2.2f));
				let v28 = signature_[1u].x;
				let v29 = v28 * 4u + v6;
				let v30 = neighbor_count_[v29];
				let v31 = select((v30 & 1073741823u), 0u, (v30 == 4294967295u));
				let v32 = signature_[0u].z;
				let v33 = v32 + v6;
				let v34 = neighbors_[v33 * 4u];
				let v35 = neighbors_[v33 * 4u + 1u];
				let v36 = neighbors_[v33 * 4u + 2u];
				let v37 = neighbors_[v33 * 4u + 3u];
				let v38 = signature_[2u].x;
				let v39 = (v38 > 2097152u);
				var v40 = 0u;
				if v39 {
					let v41 = v32 + u32(i32(((v38 << 2u) * ((signature_[1u].z + 5u) / 6u))) >> 2u);
					let v42 = v41 * 4u + v6;
					let v43 = neighbors_[v42];
					v40 = v43;
				}
				var v44 = 0u;
				var v45 = 0f;
				var v46 = 0f;
				if (v31 != 0u) {
					let v47 = (((signature_[1u].z + 5u) / 6u) << 2u);
					let v48 = ((v31 + 4294967295u) / 6u);
					let v49 = (v48 + 1u);
					let v50 = v32 * 4u + v6;
					var v51 = v37;
					var v52 = v36;
					var v53 = v35;
					var v54 = v34;
					var v55 = 0u;
					var v56 = 1u;
					var v57 = v40;
					var v58 = 0f;
					var v59 = 0f;
					var v60 = f32();
					var v61 = f32();
					loop {
						let v62 = v51;
						let v63 = v52;
						let v64 = v53;
						let v65 = v54;
						let v66 = v55;
						let v67 = v56;
						let v68 = v57;
						let v69 = v58;
						let v70 = v59;
						let v71 = (v65 & 2097151u);
						let v72 = (rotate_in(v64, v65, 11u) & 2097151u);
						let v73 = (v64 >> 10u);
						let v74 = (v63 & 2097151u);
						let v75 = (rotate_in(v62, v63, 11u) & 2097151u);
						let v76 = (v62 >> 10u);
						var v77 = v71;
						var v78 = v72;
						var v79 = v73;
						var v80 = v74;
						var v81 = v75;
						var v82 = v76;
						if (v68 != 0u) {
							v77 = (((v68 << 21u) & 31457280u) | v71);
							v78 = (((v68 << 17u) & 31457280u) | v72);
							v79 = (((v68 << 13u) & 31457280u) | v73);
							v80 = (((v68 << 9u) & 31457280u) | v74);
							v81 = (((v68 << 5u) & 31457280u) | v75);
							v82 = (((v68 << 1u) & 31457280u) | v76);
						}
						let v83 = (v66 + 6u);
						var v84 = v62;
						var v85 = v63;
						var v86 = v64;
						var v87 = v65;
						var v88 = v68;
						if (v83 < v31) {
							let v89 = v33 + (v67 * v38);
							let v90 = neighbors_[v89 * 4u];
							let v91 = neighbors_[v89 * 4u + 1u];
							let v92 = neighbors_[v89 * 4u + 2u];
							let v93 = neighbors_[v89 * 4u + 3u];
							var v94 = 0u;
							if v39 {
								let v95 = v50 + ((v67 + v47) * v38);
								let v96 = neighbors_[v95];
								v94 = v96;
							}
							v84 = v93;
							v85 = v92;
							v86 = v91;
							v87 = v90;
							v88 = v94;
						}
						let v97 = v21 + v77;
						let v98 = point_[v97];
						let v99 = (v27 * (bitcast<f32>(v98.x) - v24));
						let v100 = (v27 * (bitcast<f32>(v98.y) - v25));
						let v101 = (v27 * (bitcast<f32>(v98.z) - v26));
						let v102 = v12 + v77;
						let v103 = motion_[v102];
						let v104 = (bitcast<f32>(v103.x) - v15);
						let v105 = (bitcast<f32>(v103.y) - v16);
						let v106 = (bitcast<f32>(v103.z) - v17);
						let v107 = (((v99 * v99) + (v100 * v100)) + (v101 * v101));
						let v108 = max((1f - v107), 0f);
						let v109 = (v108 * (v108 * v108));
						let v110 = v21 + v78;
						let v111 = point_[v110];
						let v112 = (v27 * (bitcast<f32>(v111.x) - v24));
						let v113 = (v27 * (bitcast<f32>(v111.y) - v25));
						let v114 = (v27 * (bitcast<f32>(v111.z) - v26));
						let v115 = v12 + v78;
						let v116 = motion_[v115];
						let v117 = (bitcast<f32>(v116.x) - v15);
						let v118 = (bitcast<f32>(v116.y) - v16);
						let v119 = (bitcast<f32>(v116.z) - v17);
						let v120 = (((v112 * v112) + (v113 * v113)) + (v114 * v114));
						let v121 = max((1f - v120), 0f);
						let v122 = (v121 * (v121 * v121));
						let v123 = ((v70 + (v109 * (sqrt((((v104 * v104) + (v105 * v105)) + (v106 * v106))) - (inverseSqrt((v107 + 1e-12f)) * (((v99 * v104) + (v100 * v105)) + (v101 * v106)))))) + (v122 * (sqrt((((v117 * v117) + (v118 * v118)) + (v119 * v119))) - (inverseSqrt((v120 + 1e-12f)) * (((v112 * v117) + (v113 * v118)) + (v114 * v119))))));
						let v124 = v21 + v79;
						let v125 = point_[v124];
						let v126 = (v27 * (bitcast<f32>(v125.x) - v24));
						let v127 = (v27 * (bitcast<f32>(v125.y) - v25));
						let v128 = (v27 * (bitcast<f32>(v125.z) - v26));
						let v129 = v12 + v79;
						let v130 = motion_[v129];
						let v131 = (bitcast<f32>(v130.x) - v15);
						let v132 = (bitcast<f32>(v130.y) - v16);
						let v133 = (bitcast<f32>(v130.z) - v17);
						let v134 = (((v126 * v126) + (v127 * v127)) + (v128 * v128));
						let v135 = max((1f - v134), 0f);
						let v136 = (v135 * (v135 * v135));
						let v137 = v21 + v80;
						let v138 = point_[v137];
						let v139 = (v27 * (bitcast<f32>(v138.x) - v24));
						let v140 = (v27 * (bitcast<f32>(v138.y) - v25));
						let v141 = (v27 * (bitcast<f32>(v138.z) - v26));
						let v142 = v12 + v80;
						let v143 = motion_[v142];
						let v144 = (bitcast<f32>(v143.x) - v15);
						let v145 = (bitcast<f32>(v143.y) - v16);
						let v146 = (bitcast<f32>(v143.z) - v17);
						let v147 = (((v139 * v139) + (v140 * v140)) + (v141 * v141));
						let v148 = max((1f - v147), 0f);
						let v149 = (v148 * (v148 * v148));
						let v150 = ((v123 + (v136 * (sqrt((((v131 * v131) + (v132 * v132)) + (v133 * v133))) - (inverseSqrt((v134 + 1e-12f)) * (((v126 * v131) + (v127 * v132)) + (v128 * v133)))))) + (v149 * (sqrt((((v144 * v144) + (v145 * v145)) + (v146 * v146))) - (inverseSqrt((v147 + 1e-12f)) * (((v139 * v144) + (v140 * v145)) + (v141 * v146))))));
						let v151 = v21 + v81;
						let v152 = point_[v151];
						let v153 = (v27 * (bitcast<f32>(v152.x) - v24));
						let v154 = (v27 * (bitcast<f32>(v152.y) - v25));
						let v155 = (v27 * (bitcast<f32>(v152.z) - v26));
						let v156 = v12 + v81;
						let v157 = motion_[v156];
						let v158 = (bitcast<f32>(v157.x) - v15);
						let v159 = (bitcast<f32>(v157.y) - v16);
						let v160 = (bitcast<f32>(v157.z) - v17);
						let v161 = (((v153 * v153) + (v154 * v154)) + (v155 * v155));
						let v162 = max((1f - v161), 0f);
						let v163 = (v162 * (v162 * v162));
						let v164 = v21 + v82;
						let v165 = point_[v164];
						let v166 = (v27 * (bitcast<f32>(v165.x) - v24));
						let v167 = (v27 * (bitcast<f32>(v165.y) - v25));
						let v168 = (v27 * (bitcast<f32>(v165.z) - v26));
						let v169 = v12 + v82;
						let v170 = motion_[v169];
						let v171 = (bitcast<f32>(v170.x) - v15);
						let v172 = (bitcast<f32>(v170.y) - v16);
						let v173 = (bitcast<f32>(v170.z) - v17);
						let v174 = (((v166 * v166) + (v167 * v167)) + (v168 * v168));
						let v175 = max((1f - v174), 0f);
						let v176 = (v175 * (v175 * v175));
						let v177 = ((((((v69 + v109) + v122) + v136) + v149) + v163) + v176);
						let v178 = ((v150 + (v163 * (sqrt((((v158 * v158) + (v159 * v159)) + (v160 * v160))) - (inverseSqrt((v161 + 1e-12f)) * (((v153 * v158) + (v154 * v159)) + (v155 * v160)))))) + (v176 * (sqrt((((v171 * v171) + (v172 * v172)) + (v173 * v173))) - (inverseSqrt((v174 + 1e-12f)) * (((v166 * v171) + (v167 * v172)) + (v168 * v173))))));
						if (v67 == v49) {
							v60 = v177;
							v61 = v178;
							break;
						}
						else {
							v51 = v84;
							v52 = v85;
							v53 = v86;
							v54 = v87;
							v55 = v83;
							v56 = (v67 + 1u);
							v57 = v88;
							v58 = v177;
							v59 = v178;
							continue;
						}
					}
					v44 = ((v48 * 6u) + 6u);
					v45 = v60;
					v46 = v61;
				}
				let v179 = (signature_[5u].x == 0u);
				let v180 = select(0.2613233f, 0.1451009f, v179);
				let v181 = (v46 * v180);
				let v182 = (v45 + (1f - f32((v44 - v31))));
				let v183 = (v9 * 3.2f);
				var v184 = 0u;
				if (signature_[11u].x != 0u) {
					let v185 = (bitcast<f32>(signature_[3u].w) + bitcast<f32>(signature_[3u].z));
					let v186 = bitcast<f32>(signature_[9u].x);
					let v187 = bitcast<f32>(signature_[9u].y);
					let v188 = bitcast<f32>(signature_[9u].z);
					let v189 = (((v186 * v186) + (v187 * v187)) + (v188 * v188));
					var v190 = f32();
					var v191 = f32();
					var v192 = f32();
					var v193 = f32();
					var v194 = f32();
					var v195 = f32();
					var v196 = f32();
					var v197 = f32();
					var v198 = f32();
					var v199 = true;
					if (!((abs(v185) * v189) < 1e-20f)) {
						let v200 = sqrt(v189);
						let v201 = (v200 * (-v185));
						let v202 = (1f / v200);
						let v203 = (v186 * v202);
						let v204 = (v187 * v202);
						let v205 = (v188 * v202);
						let v206 = (abs(v201) < 0.03f);
						var v207 = f32();
						var v208 = true;
						if (!v206) {
							v207 = sin(v201);
							v208 = false;
						}
						var v209 = v207;
						if v208 {
							v209 = (v201 * (1f - ((v201 * v201) / 6f)));
						}
						let v210 = select((1f - cos(v201)), (v201 * (v209 * 0.5f)), v206);
						let v211 = bitcast<f32>(signature_[5u].y);
						let v212 = bitcast<f32>(signature_[5u].z);
						let v213 = bitcast<f32>(signature_[5u].w);
						let v214 = ((v204 * v213) - (v205 * v212));
						let v215 = ((v205 * v211) - (v203 * v213));
						let v216 = ((v203 * v212) - (v204 * v211));
						let v217 = bitcast<f32>(signature_[6u].x);
						let v218 = bitcast<f32>(signature_[6u].y);
						let v219 = bitcast<f32>(signature_[6u].z);
						let v220 = ((v204 * v219) - (v205 * v218));
						let v221 = ((v205 * v217) - (v203 * v219));
						let v222 = ((v203 * v218) - (v204 * v217));
						let v223 = bitcast<f32>(signature_[6u].w);
						let v224 = bitcast<f32>(signature_[7u].x);
						let v225 = bitcast<f32>(signature_[7u].y);
						let v226 = ((v204 * v225) - (v205 * v224));
						let v227 = ((v205 * v223) - (v203 * v225));
						let v228 = ((v203 * v224) - (v204 * v223));
						v190 = ((v225 + (v209 * v228)) + (v210 * ((v203 * v227) - (v204 * v226))));
						v191 = ((v224 + (v209 * v227)) + (v210 * ((v205 * v226) - (v203 * v228))));
						v192 = ((v223 + (v209 * v226)) + (v210 * ((v204 * v228) - (v205 * v227))));
						v193 = ((v219 + (v209 * v222)) + (v210 * ((v203 * v221) - (v204 * v220))));
						v194 = ((v218 + (v209 * v221)) + (v210 * ((v205 * v220) - (v203 * v222))));
						v195 = ((v217 + (v209 * v220)) + (v210 * ((v204 * v222) - (v205 * v221))));
						v196 = ((v211 + (v209 * v214)) + (v210 * ((v204 * v216) - (v205 * v215))));
						v197 = ((v212 + (v209 * v215)) + (v210 * ((v205 * v214) - (v203 * v216))));
						v198 = ((v213 + (v209 * v216)) + (v210 * ((v203 * v215) - (v204 * v214))));
						v199 = false;
					}
					var v229 = v198;
					var v230 = v197;
					var v231 = v196;
					var v232 = v195;
					var v233 = v194;
					var v234 = v193;
					var v235 = v192;
					var v236 = v191;
					var v237 = v190;
					if v199 {
						v229 = bitcast<f32>(signature_[5u].w);
						v230 = bitcast<f32>(signature_[5u].z);
						v231 = bitcast<f32>(signature_[5u].y);
						v232 = bitcast<f32>(signature_[6u].x);
						v233 = bitcast<f32>(signature_[6u].y);
						v234 = bitcast<f32>(signature_[6u].z);
						v235 = bitcast<f32>(signature_[6u].w);
						v236 = bitcast<f32>(signature_[7u].x);
						v237 = bitcast<f32>(signature_[7u].y);
					}
					let v238 = (v24 - (bitcast<f32>(signature_[7u].z) - (v185 * bitcast<f32>(signature_[8u].y))));
					let v239 = (v25 - (bitcast<f32>(signature_[7u].w) - (v185 * bitcast<f32>(signature_[8u].z))));
					let v240 = (v26 - (bitcast<f32>(signature_[8u].x) - (v185 * bitcast<f32>(signature_[8u].w))));
					let v241 = (((v231 * v238) + (v230 * v239)) + (v229 * v240));
					let v242 = (((v232 * v238) + (v233 * v239)) + (v234 * v240));
					let v243 = (((v235 * v238) + (v236 * v239)) + (v237 * v240));
					let v244 = (bitcast<f32>(signature_[9u].w) - v183);
					let v245 = (bitcast<f32>(signature_[10u].x) - v183);
					let v246 = (bitcast<f32>(signature_[10u].y) - v183);
					var v247 = 0u;
					if (max(max((abs(v241) - v244), (abs(v242) - v245)), (abs(v243) - v246)) > 0f) {
						let v248 = ((((select(0u, 2u, (v242 > v245)) | u32((v242 < (-v245)))) << 2u) | (select(0u, 2u, (v241 > v244)) | u32((v241 < (-v244))))) | ((select(0u, 2u, (v243 > v246)) | u32((v243 < (-v246)))) << 4u));
						v247 = v248;
					}
					v184 = v247;
				}
				var v249 = v182;
				if (v184 != 0u) {
					let v250 = (bitcast<f32>(signature_[3u].w) + bitcast<f32>(signature_[3u].z));
					let v251 = bitcast<f32>(signature_[9u].x);
					let v252 = bitcast<f32>(signature_[9u].y);
					let v253 = bitcast<f32>(signature_[9u].z);
					let v254 = (((v251 * v251) + (v252 * v252)) + (v253 * v253));
					var v255 = f32();
					var v256 = f32();
					var v257 = f32();
					var v258 = f32();
					var v259 = f32();
					var v260 = f32();
					var v261 = f32();
					var v262 = f32();
					var v263 = f32();
					var v264 = true;
					if (!((abs(v250) * v254) < 1e-20f)) {
						let v265 = sqrt(v254);
						let v266 = (v265 * (-v250));
						let v267 = (1f / v265);
						let v268 = (v251 * v267);
						let v269 = (v252 * v267);
						let v270 = (v253 * v267);
						let v271 = (abs(v266) < 0.03f);
						var v272 = f32();
						var v273 = true;
						if (!v271) {
							v272 = sin(v266);
							v273 = false;
						}
						var v274 = v272;
						if v273 {
							v274 = (v266 * (1f - ((v266 * v266) / 6f)));
						}
						let v275 = select((1f - cos(v266)), (v266 * (v274 * 0.5f)), v271);
						let v276 = bitcast<f32>(signature_[5u].y);
						let v277 = bitcast<f32>(signature_[5u].z);
						let v278 = bitcast<f32>(signature_[5u].w);
						let v279 = ((v269 * v278) - (v270 * v277));
						let v280 = ((v270 * v276) - (v268 * v278));
						let v281 = ((v268 * v277) - (v269 * v276));
						let v282 = bitcast<f32>(signature_[6u].x);
						let v283 = bitcast<f32>(signature_[6u].y);
						let v284 = bitcast<f32>(signature_[6u].z);
						let v285 = ((v269 * v284) - (v270 * v283));
						let v286 = ((v270 * v282) - (v268 * v284));
						let v287 = ((v268 * v283) - (v269 * v282));
						let v288 = bitcast<f32>(signature_[6u].w);
						let v289 = bitcast<f32>(signature_[7u].x);
						let v290 = bitcast<f32>(signature_[7u].y);
						let v291 = ((v269 * v290) - (v270 * v289));
						let v292 = ((v270 * v288) - (v268 * v290));
						let v293 = ((v268 * v289) - (v269 * v288));
						v255 = ((v290 + (v274 * v293)) + (v275 * ((v268 * v292) - (v269 * v291))));
						v256 = ((v289 + (v274 * v292)) + (v275 * ((v270 * v291) - (v268 * v293))));
						v257 = ((v288 + (v274 * v291)) + (v275 * ((v269 * v293) - (v270 * v292))));
						v258 = ((v284 + (v274 * v287)) + (v275 * ((v268 * v286) - (v269 * v285))));
						v259 = ((v283 + (v274 * v286)) + (v275 * ((v270 * v285) - (v268 * v287))));
						v260 = ((v282 + (v274 * v285)) + (v275 * ((v269 * v287) - (v270 * v286))));
						v261 = ((v276 + (v274 * v279)) + (v275 * ((v269 * v281) - (v270 * v280))));
						v262 = ((v277 + (v274 * v280)) + (v275 * ((v270 * v279) - (v268 * v281))));
						v263 = ((v278 + (v274 * v281)) + (v275 * ((v268 * v280) - (v269 * v279))));
						v264 = false;
					}
					var v294 = v263;
					var v295 = v262;
					var v296 = v261;
					var v297 = v260;
					var v298 = v259;
					var v299 = v258;
					var v300 = v257;
					var v301 = v256;
					var v302 = v255;
					if v264 {
						v294 = bitcast<f32>(signature_[5u].w);
						v295 = bitcast<f32>(signature_[5u].z);
						v296 = bitcast<f32>(signature_[5u].y);
						v297 = bitcast<f32>(signature_[6u].x);
						v298 = bitcast<f32>(signature_[6u].y);
						v299 = bitcast<f32>(signature_[6u].z);
						v300 = bitcast<f32>(signature_[6u].w);
						v301 = bitcast<f32>(signature_[7u].x);
						v302 = bitcast<f32>(signature_[7u].y);
					}
					let v303 = (v24 - (bitcast<f32>(signature_[7u].z) - (v250 * bitcast<f32>(signature_[8u].y))));
					let v304 = (v25 - (bitcast<f32>(signature_[7u].w) - (v250 * bitcast<f32>(signature_[8u].z))));
					let v305 = (v26 - (bitcast<f32>(signature_[8u].x) - (v250 * bitcast<f32>(signature_[8u].w))));
					let v306 = (((v296 * v303) + (v295 * v304)) + (v294 * v305));
					let v307 = (((v297 * v303) + (v298 * v304)) + (v299 * v305));
					let v308 = (((v300 * v303) + (v301 * v304)) + (v302 * v305));
					let v309 = bitcast<f32>(signature_[9u].w);
					let v310 = bitcast<f32>(signature_[10u].x);
					let v311 = bitcast<f32>(signature_[10u].y);
					let v312 = select(0.9087009f, 1.5325383f, v179);
					var v313 = v184;
					var v314 = v182;
					var v315 = f32();
					loop {
						let v316 = v313;
						let v317 = v314;
						let v318 = countTrailingZeros(v316);
						let v319 = select(0f, 1f, (v318 < 2u));
						let v320 = select(0f, 1f, ((v318 & 30u) == 2u));
						let v321 = select(0f, 1f, (v318 > 3u));
						let v322 = ((v318 & 1u) == 0u);
						let v323 = (((v311 * v321) + ((v309 * v319) + (v310 * v320))) + ((v308 * select((-v321), v321, v322)) + ((v306 * select((-v319), v319, v322)) + (v307 * select((-v320), v320, v322)))));
						let v324 = (v317 + (v312 * min(max(((1.25f - ((v323 * 0.5f) / v9)) * 1.3333334f), 0f), 1f)));
						let v325 = ((v316 + 4294967295u) & v316);
						if (v325 == 0u) {
							v315 = v324;
							break;
						}
						else {
							v313 = v325;
							v314 = v324;
							continue;
						}
					}
					v249 = v315;
				}
				let v326 = signature_[13u].x;
				var v327 = 0u;
				var v328 = 0u;
				var v329 = 0u;
				if (signature_[13u].y != 0u) {
					let v330 = signature_[13u].z;
					let v331 = v330 + v6 * 2u;
					let v332 = v326 * 2u + v6;
					let v333 = nearby_[v332];
					v327 = (vec2u(v333.x, v333.y).x & 15u);
					v328 = v38;
					v329 = v331;
				}
				var v334 = v249;
				if (v327 != 0u) {
					let v335 = select(0.9087009f, 1.5325383f, v179);
					let v336 = (v327 & 1u);
					var v337 = f32();
					var v338 = v249;
					var v339 = 0u;
					var v340 = true;
					if (v327 != 1u) {
						let v341 = (v327 & 14u);
						var v342 = 0u;
						var v343 = v249;
						var v344 = f32();
						loop {
							let v345 = v342;
							let v346 = v343;
							let v347 = v329 + (v345 * v328) * 2u;
							let v348 = contacts_[v347];
							let v349 = v329 + ((v345 | 1u) * v328) * 2u;
							let v350 = contacts_[v349];
							let v351 = ((v346 + (v335 * min(max(((1.25f - ((bitcast<f32>(v348.w) * 0.5f) / v9)) * 1.3333334f), 0f), 1f))) + (v335 * min(max(((1.25f - ((bitcast<f32>(v350.w) * 0.5f) / v9)) * 1.3333334f), 0f), 1f)));
							let v352 = (v345 + 2u);
							if (v352 == v341) {
								v344 = v351;
								break;
							}
							else {
								v342 = v352;
								v343 = v351;
								continue;
							}
						}
						v337 = v344;
						v338 = v344;
						v339 = v341;
						v340 = (v336 != 0u);
					}
					var v353 = v337;
					if v340 {
						let v354 = v329 + (v339 * v328) * 2u;
						let v355 = contacts_[v354];
						v353 = (v338 + (v335 * min(max(((1.25f - ((bitcast<f32>(v355.w) * 0.5f) / v9)) * 1.3333334f), 0f), 1f)));
					}
					v334 = v353;
				}
				let v356 = ((min(max((((v181 / sqrt((v10 * 9.81f))) + (-0.37f)) / 0.92999995f), 0f), 1f) * min(max(((1f - (v180 * v334)) * 6f), 0f), 1f)) * min(max(((v10 * v181) / ((bitcast<f32>(materials_[v19 + 5u].x) * 2e+02f) + 1e-20f)), 0f), 1f));
				v20 = v356;
			}
			let v357 = signature_[12u].x;
			let v358 = v357 + v6;
			let v359 = point_[v358];
			let v360 = (((v359.w >> 16u) ^ v359.w) * 2246822507u);
			let v361 = (((v360 >> 13u) ^ v360) * 3266489909u);
			let v362 = (((v361 >> 16u) ^ v361) + signature_[15u].x);
			let v363 = (((v362 >> 16u) ^ v362) * 2246822507u);
			let v364 = (((v363 >> 13u) ^ v363) * 3266489909u);
			let v365 = signature_[14u].x;
			let v366 = v365 * 4u + v6;
			tally_[v366] = u32((min(((v11 * v20) * bitcast<f32>(signature_[3u].z)), 32f) + (f32(((v364 >> 24u) ^ (v364 >> 8u))) * 5.9604645e-08f)));
		}
	}
}
